//! Which of a pack's SVGs the rasteriser can be given.

use resvg::tiny_skia::Transform;
use resvg::usvg::{Fill, Group, Node, Paint, Path, Stroke};

/// In pixels. Much further out, rounding breaks the rasteriser's clipping.
const FURTHEST_POINT: f32 = 4e6;
/// In pixels. A pattern's tile is allocated whole, however little of it shows.
const LONGEST_TILE_SIDE: f32 = 4096.0;

/// Whether all that the group draws through `transform` is within those limits.
pub(super) fn is_drawable(group: &Group, transform: Transform) -> bool {
    group.children().iter().all(|node| match node {
        Node::Path(path) => is_path_drawable(path, transform),
        Node::Group(inner) => {
            let transform = transform.pre_concat(inner.transform());
            is_drawable(inner, transform) && are_subroots_drawable(node, transform)
        }
        Node::Image(_) | Node::Text(_) => are_subroots_drawable(node, transform),
    })
}

/// Those are its masks, clips and embedded SVGs.
fn are_subroots_drawable(node: &Node, transform: Transform) -> bool {
    let mut so_far = true;
    node.subroots(|root| so_far &= is_drawable(root, transform));
    so_far
}

fn is_path_drawable(path: &Path, transform: Transform) -> bool {
    let width = path.stroke().map_or(0.0, |stroke| stroke.width().get());
    let reach = path.data().bounds().outset(width, width).and_then(|bounds| bounds.transform(transform));
    let is_near = reach.is_some_and(|edges| {
        [edges.left(), edges.top(), edges.right(), edges.bottom()]
            .iter()
            .all(|edge| edge.abs() <= FURTHEST_POINT)
    });
    let paints = [path.fill().map(Fill::paint), path.stroke().map(Stroke::paint)];
    is_near && paints.into_iter().flatten().all(|paint| is_paint_drawable(paint, transform))
}

fn is_paint_drawable(paint: &Paint, transform: Transform) -> bool {
    let Paint::Pattern(pattern) = paint else { return true };
    let (across, down) = transform.pre_concat(pattern.transform()).get_scale();
    (pattern.rect().width() * across).max(pattern.rect().height() * down) <= LONGEST_TILE_SIDE
        && is_drawable(pattern.root(), Transform::from_scale(across, down))
}
