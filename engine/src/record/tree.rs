//! Every line that has been tried in one game.

use super::Rules;

/// A place in a [`Tree`].
pub type NodeId = usize;

/// The start position.
pub const ROOT: NodeId = 0;

#[derive(Clone, Debug)]
struct Node<P: Rules> {
    position: P,
    /// The favoured move first.
    children: Vec<(P::Move, NodeId)>,
}

/// Positions, joined by legal moves.
#[derive(Clone, Debug)]
pub struct Tree<P: Rules> {
    nodes: Vec<Node<P>>,
}

/// The order in which the lines were first played makes no difference.
impl<P: Rules> PartialEq for Tree<P> {
    fn eq(&self, other: &Self) -> bool {
        self.position(ROOT) == other.position(ROOT) && self.lines() == other.lines()
    }
}

impl<P: Rules> Tree<P> {
    pub fn new(start: P) -> Self {
        Self { nodes: vec![Node { position: start, children: Vec::new() }] }
    }

    pub fn position(&self, node: NodeId) -> &P {
        &self.nodes[node].position
    }

    /// Plays a move and makes it the favoured one. If it has been played here before, what followed it is still there.
    pub fn play(&mut self, from: NodeId, mv: P::Move) -> Result<NodeId, P::Illegal> {
        match self.nodes[from].children.iter().position(|&(known, _)| known == mv) {
            Some(index) => self.nodes[from].children[..=index].rotate_right(1),
            None => {
                let (position, id) = (self.position(from).play(mv)?, self.nodes.len());
                self.nodes.push(Node { position, children: Vec::new() });
                self.nodes[from].children.insert(0, (mv, id));
            }
        }
        Ok(self.nodes[from].children[0].1)
    }

    /// The favoured moves from the start, each with the node it leads to.
    pub fn main_line(&self) -> impl Iterator<Item = (P::Move, NodeId)> {
        let favoured = |node: NodeId| self.nodes[node].children.first().copied();
        std::iter::successors(favoured(ROOT), move |&(_, node)| favoured(node))
    }

    /// Every line from the start to a leaf, the main line first. Playing them in reverse order rebuilds the tree.
    pub fn lines(&self) -> Vec<Vec<P::Move>> {
        let (mut lines, mut pending) = (Vec::new(), vec![(ROOT, Vec::new())]);
        while let Some((node, line)) = pending.pop() {
            let children = &self.nodes[node].children;
            pending.extend(children.iter().rev().map(|&(mv, child)| (child, [&line[..], &[mv]].concat())));
            if children.is_empty() {
                lines.push(line);
            }
        }
        lines
    }
}
