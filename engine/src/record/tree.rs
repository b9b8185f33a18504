//! Every line that has been tried in one game.

use std::iter::successors;

use super::{Note, Rules};

/// A place in a [`Tree`].
pub type NodeId = usize;

/// The start position.
pub const ROOT: NodeId = 0;

#[derive(Clone, Debug)]
struct Node<P: Rules> {
    position: P,
    /// The node before, and the move from there.
    origin: Option<(NodeId, P::Move)>,
    /// The favoured one first.
    children: Vec<NodeId>,
    note: Note,
}

/// Positions, joined by legal moves.
#[derive(Clone, Debug)]
pub struct Tree<P: Rules> {
    nodes: Vec<Node<P>>,
}

/// The order in which the lines were first played makes no difference.
impl<P: Rules> PartialEq for Tree<P> {
    fn eq(&self, other: &Self) -> bool {
        self.position(ROOT) == other.position(ROOT) && self.shape().eq(other.shape())
    }
}

impl<P: Rules> Tree<P> {
    pub(crate) fn new(start: P) -> Self {
        Self { nodes: vec![Node { position: start, origin: None, children: Vec::new(), note: Note::default() }] }
    }

    /// The position at a node.
    pub fn position(&self, node: NodeId) -> &P {
        &self.nodes[node].position
    }

    /// The node before this one, and the move from there.
    pub fn origin(&self, node: NodeId) -> Option<(NodeId, P::Move)> {
        self.nodes[node].origin
    }

    /// The nodes one move on, the favoured one first.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node].children
    }

    /// What is written at a node.
    pub fn note(&self, node: NodeId) -> &Note {
        &self.nodes[node].note
    }

    pub(crate) fn note_mut(&mut self, node: NodeId) -> &mut Note {
        &mut self.nodes[node].note
    }

    /// How many moves have been added, deleted ones included.
    pub fn size(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The node that a move leads to, which is added after the others if it is new.
    pub(crate) fn grow(&mut self, from: NodeId, mv: P::Move) -> Result<NodeId, P::Illegal> {
        let origin = Some((from, mv));
        if let Some(&known) = self.children(from).iter().find(|&&child| self.origin(child) == origin) {
            return Ok(known);
        }
        let (position, id) = (self.position(from).play(mv)?, self.nodes.len());
        self.nodes.push(Node { position, origin, children: Vec::new(), note: Note::default() });
        self.nodes[from].children.push(id);
        Ok(id)
    }

    /// Makes a node the favoured one among its siblings. Returns whether it was not already.
    pub(super) fn favour(&mut self, node: NodeId) -> bool {
        let Some((parent, _)) = self.origin(node) else { return false };
        let siblings = &mut self.nodes[parent].children;
        let index = siblings.iter().position(|&sibling| sibling == node).unwrap_or(0);
        siblings[..=index].rotate_right(1);
        index > 0
    }

    /// Removes a node and all that follows it.
    pub(super) fn cut(&mut self, node: NodeId) {
        if let Some((parent, _)) = self.origin(node) {
            self.nodes[parent].children.retain(|&child| child != node);
        }
    }

    /// The nodes from the first move down to this one.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&node| Some(self.origin(node)?.0)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// The moves from the start to a node.
    pub fn moves_to(&self, node: NodeId) -> Vec<P::Move> {
        self.path(node).into_iter().filter_map(|node| Some(self.origin(node)?.1)).collect()
    }

    /// The favoured nodes after this one.
    pub fn continuation(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let favoured = |&node: &NodeId| self.children(node).first().copied();
        successors(favoured(&node), favoured)
    }

    /// Every node, each before those that follow it, and favoured lines first.
    pub fn walk(&self) -> impl Iterator<Item = NodeId> {
        let mut pending = vec![ROOT];
        std::iter::from_fn(move || pending.pop().inspect(|&node| pending.extend(self.children(node).iter().rev())))
    }

    /// Every line from the start to a leaf, the main line first.
    pub fn lines(&self) -> Vec<Vec<P::Move>> {
        self.walk().filter(|&node| self.children(node).is_empty()).map(|leaf| self.moves_to(leaf)).collect()
    }

    /// Whether there is more than one line, or any note.
    pub fn is_annotated(&self) -> bool {
        self.walk().any(|node| self.children(node).len() > 1 || !self.note(node).is_empty())
    }

    fn shape(&self) -> impl Iterator<Item = (Option<P::Move>, usize, &Note)> {
        self.walk().map(|node| (self.origin(node).map(|(_, mv)| mv), self.children(node).len(), self.note(node)))
    }
}
