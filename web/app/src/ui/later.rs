//! Lets the board be painted first.

use reversi_board::host::after_frame;
use yew::{html::ChildrenProps, prelude::*};

/// Its children follow their properties one frame late.
pub struct Later;

impl Component for Later {
    type Message = ();
    type Properties = ChildrenProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn changed(&mut self, context: &Context<Self>, _: &ChildrenProps) -> bool {
        let link = context.link().clone();
        after_frame(Box::new(move || link.send_message(())));
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().children.clone()
    }
}
