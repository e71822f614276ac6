"""Placement of point captions, so that each can be read as belonging to one point only."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

_DIRECTIONS = ((1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1), (0, 1))
_ADJACENT_GAP = 8
_LEADER_LENGTHS = (20, 34, 48, 64)
_POINT_RADIUS, _MERGE_DISTANCE = 5, 5
# An adjacent caption needs every other point to be this many pixels farther from it than its own.
_AMBIGUITY_MARGIN = 10
_LEADER_SAMPLE_COUNT = 12


class Placement(NamedTuple):
    """`leader` joins the point to a caption that is not adjacent to it."""

    rect: QRectF
    leader: QLineF | None


def merge_captions(captions: Iterable[tuple[QPointF, str]]) -> list[tuple[QPointF, str]]:
    """Join the texts of points that are too close to be told apart."""
    groups: list[tuple[QPointF, list[str]]] = []
    for point, text in captions:
        texts = next(
            (texts for other, texts in groups if QLineF(point, other).length() < _MERGE_DISTANCE), None
        )
        if texts is None:
            groups.append((point, [text]))
        else:
            texts.append(text)
    return [(point, ", ".join(texts)) for point, texts in groups]


def lay_out_captions(
    points: Sequence[QPointF], sizes: Sequence[QSizeF], bounds: QRectF
) -> list[Placement | None]:
    """Return a placement within `bounds` for the caption of each point, or None if there is no free space."""
    placements: list[Placement | None] = []
    for index, (point, size) in enumerate(zip(points, sizes, strict=True)):
        other_points = [*points[:index], *points[index + 1 :]]
        occupied = [placement for placement in placements if placement]
        candidates = _iter_candidates(point, size) if bounds.contains(point) else ()
        free = (c for c in candidates if bounds.contains(c.rect) and _is_free(c, other_points, occupied))
        placements.append(_select_placement(free, other_points))
    return placements


def _select_placement(candidates: Iterable[Placement], other_points: Sequence[QPointF]) -> Placement | None:
    """Return the first candidate whose leader passes no other point, or else the first of all."""
    fallback, point_rects = None, [_make_point_rect(point) for point in other_points]
    for candidate in candidates:
        leader = candidate.leader
        if leader is None or not any(_intersects_rect(leader, rect, skip=2) for rect in point_rects):
            return candidate
        fallback = fallback or candidate
    return fallback


def _iter_candidates(point: QPointF, size: QSizeF) -> Iterator[Placement]:
    for gap in (_ADJACENT_GAP, *_LEADER_LENGTHS):
        for x_sign, y_sign in _DIRECTIONS:
            direction = QPointF(x_sign, y_sign) / math.hypot(x_sign, y_sign)
            anchor = point + direction * gap
            offset = QPointF((x_sign - 1) * size.width(), (y_sign - 1) * size.height()) / 2
            leader = QLineF(point + direction * 3, anchor) if gap > _ADJACENT_GAP else None
            yield Placement(QRectF(anchor + offset, size), leader)


def _is_free(candidate: Placement, other_points: Sequence[QPointF], occupied: Sequence[Placement]) -> bool:
    rect, leader = candidate
    min_distance = 2 * _POINT_RADIUS if leader else _ADJACENT_GAP + _AMBIGUITY_MARGIN
    if any(_measure_distance(rect, point) < min_distance for point in other_points):
        return False
    return not any(
        rect.adjusted(-3, -1, 3, 1).intersects(other.rect)
        or (leader and _intersects_rect(leader, other.rect))
        or (other.leader and _intersects_rect(other.leader, rect))
        for other in occupied
    )


def _make_point_rect(point: QPointF) -> QRectF:
    radius = _POINT_RADIUS + 1
    return QRectF(point.x() - radius, point.y() - radius, 2 * radius, 2 * radius)


def _measure_distance(rect: QRectF, point: QPointF) -> float:
    return math.hypot(
        max(rect.left() - point.x(), point.x() - rect.right(), 0),
        max(rect.top() - point.y(), point.y() - rect.bottom(), 0),
    )


def _intersects_rect(line: QLineF, rect: QRectF, skip: int = 0) -> bool:
    """`skip` ignores the start of `line`, which may lie on an overlapping point."""
    steps = range(skip, _LEADER_SAMPLE_COUNT + 1)
    return any(rect.contains(line.pointAt(step / _LEADER_SAMPLE_COUNT)) for step in steps)
