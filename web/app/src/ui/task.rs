//! Long work, which shows how far it has come and can be cancelled.

use std::{cell::RefCell, rc::Rc};

use reversi_board::{say, words::Words};
use yew::prelude::*;

use super::button;

#[derive(Clone)]
pub struct Task {
    percent: UseStateHandle<Option<u8>>,
    /// Each beginning and each cancelling ends the run before.
    runs: Rc<RefCell<u32>>,
}

/// The progress is shown until this is dropped.
pub struct Run(Task, u32);

#[hook]
pub fn use_task() -> Task {
    Task { percent: use_state_eq(|| None), runs: use_mut_ref(|| 0) }
}

impl Task {
    pub fn begin(&self) -> Run {
        *self.runs.borrow_mut() += 1;
        Run(self.clone(), *self.runs.borrow())
    }

    pub fn is_running(&self) -> bool {
        self.percent.is_some()
    }

    pub fn view(&self, words: &Words, label: AttrValue) -> Html {
        let task = self.clone();
        let cancel = move |_| drop(task.begin());
        self.percent.map(|percent| progress(words, label, percent, cancel.into())).unwrap_or_default()
    }
}

impl Run {
    fn is_wanted(&self) -> bool {
        *self.0.runs.borrow() == self.1
    }

    /// Shows the share that is done, and gives whether the rest is still wanted.
    pub fn goes_on(&self, done: f64) -> bool {
        self.is_wanted().then(|| self.0.percent.set(Some((100.0 * done) as u8))).is_some()
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        if self.is_wanted() {
            self.0.percent.set(None);
        }
    }
}

pub fn progress(words: &Words, label: AttrValue, percent: u8, cancel: Callback<MouseEvent>) -> Html {
    html! {
        <div class="field">
            <progress aria-label={label} max="100" value={percent.to_string()} />
            { button(say!(words, "cancel"), false, cancel) }
        </div>
    }
}
