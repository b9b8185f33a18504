//! An answer that takes a moment.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// The last answer that has come, and whether it is to the present question. One that has been overtaken is dropped.
#[hook]
pub fn use_latest<Q, A, F>(question: Q, ask: F) -> Option<(Rc<A>, bool)>
where
    Q: Clone + PartialEq + 'static,
    A: 'static,
    F: AsyncFnOnce(Q) -> A + 'static,
{
    let answered = use_state(|| None::<(Q, Rc<A>)>);
    let set = answered.setter();
    use_effect_with(question.clone(), move |question| {
        let (question, is_wanted) = (question.clone(), Rc::new(()));
        let asker = Rc::downgrade(&is_wanted);
        spawn_local(async move {
            let answer = ask(question.clone()).await;
            if asker.strong_count() > 0 {
                set.set(Some((question, answer.into())));
            }
        });
        move || drop(is_wanted)
    });
    answered.as_ref().map(|(asked, answer)| (answer.clone(), *asked == question))
}
