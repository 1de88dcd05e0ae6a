#include "gomoku/records/markup.hpp"

#include <algorithm>
#include <array>

#include "gomoku/model/game/replay.hpp"
#include "records/sgf/sgf_values.hpp"

namespace gomoku {
namespace {

constexpr std::array<std::string_view, 4> kPointMarkNames{"TR", "SQ", "CR", "MA"};

const std::vector<Property>& moveMarkProperties() {
  static const std::vector<Property> all{{"TE", {"2"}}, {"TE", {"1"}}, {"IT", {""}}, {"DO", {""}},
                                         {"BM", {"1"}}, {"BM", {"2"}}, {"HO", {"1"}}};
  return all;
}

void eraseProperty(Notes& notes, std::string_view name) {
  std::erase_if(notes.others, [&](const Property& each) { return each.name == name; });
}

/// One point, or the two that "aa:cc" names; none if either is off the board.
std::vector<Point> cornersIn(std::string_view value, int size) {
  const std::size_t colon = value.find(':');
  std::vector<Point> corners;
  for (const std::string_view part : {value.substr(0, colon), value.substr(colon + 1)}) {
    const auto point = parseSgfPoint(part, size);
    if (!point || std::min(point->column, point->row) < 0 ||
        std::max(point->column, point->row) >= size) {
      return {};
    }
    corners.push_back(*point);
  }
  return corners;
}

void transformProperty(Property& property, Symmetry symmetry, int size) {
  if (const auto offer = property.name == "5A" && !property.values.empty()
                             ? parsePoint(property.values[0])
                             : std::nullopt;
      offer && Board(size).contains(*offer)) {
    property.values[0] = pointName(symmetry(*offer, size));
  }
  constexpr std::array<std::string_view, 5> kOtherLists{"SL", "DD", "TB", "TW", "VW"};
  const bool isLine = property.name == "AR" || property.name == "LN";
  if (!isLine && std::ranges::count(kPointMarkNames, property.name) +
                         std::ranges::count(kOtherLists, property.name) ==
                     0) {
    return;
  }
  for (std::string& value : property.values) {
    if (const std::vector<Point> corners = cornersIn(value, size); !corners.empty()) {
      const Point one = symmetry(corners[0], size);
      const Point other = symmetry(corners[1], size);
      // A rectangle is named by its top left and bottom right corners.
      value.clear();
      appendSgfPoint(
          value,
          isLine ? one : Point{std::min(one.column, other.column), std::max(one.row, other.row)},
          size);
      if (one != other) {
        appendSgfPoint(
            value += ':',
            isLine ? other
                   : Point{std::max(one.column, other.column), std::min(one.row, other.row)},
            size);
      }
    }
  }
}

void transformTree(GameTree& tree, Symmetry symmetry) {
  for (NodeId node = 0; node < tree.nodeCount(); ++node) {
    transformNode(tree, node, symmetry);
  }
}

}  // namespace

std::map<Point, PointMark> pointMarksIn(const Notes& notes, int size) {
  std::map<Point, PointMark> marks;
  for (const auto& [name, values] : notes.others) {
    const auto kind = std::ranges::find(kPointMarkNames, name) - kPointMarkNames.begin();
    for (std::size_t index = 0; kind < std::ssize(kPointMarkNames) && index < values.size();
         ++index) {
      const std::vector<Point> corners = cornersIn(values[index], size);
      for (int column = corners.empty() ? 0 : corners[0].column;
           !corners.empty() && column <= corners[1].column; ++column) {
        for (int row = corners[1].row; row <= corners[0].row; ++row) {
          marks[{column, row}] = static_cast<PointMark>(kind);
        }
      }
    }
  }
  return marks;
}

void setPointMark(Notes& notes, int size, Point point, std::optional<PointMark> mark) {
  std::map<Point, PointMark> marks = pointMarksIn(notes, size);
  marks.erase(point);
  if (mark) {
    marks[point] = *mark;
  }
  for (std::size_t kind = 0; kind < kPointMarkNames.size(); ++kind) {
    Property property{std::string(kPointMarkNames[kind])};
    for (const auto& [place, each] : marks) {
      if (each == static_cast<PointMark>(kind)) {
        appendSgfPoint(property.values.emplace_back(), place, size);
      }
    }
    eraseProperty(notes, property.name);
    if (!property.values.empty()) {
      notes.others.push_back(std::move(property));
    }
  }
}

MoveMark moveMarkIn(const Notes& notes) {
  MoveMark found = MoveMark::None;
  for (const Property& property : notes.others) {
    for (std::size_t row = 0; row < moveMarkProperties().size() && found == MoveMark::None; ++row) {
      const auto& [name, values] = moveMarkProperties()[row];
      const bool isEmphatic = property.values == std::vector<std::string>{"2"};
      if (property.name == name && (isEmphatic == (values[0] == "2") || name == "HO")) {
        found = static_cast<MoveMark>(row + 1);
      }
    }
  }
  return found;
}

void setMoveMark(Notes& notes, MoveMark mark) {
  for (const Property& property : moveMarkProperties()) {
    eraseProperty(notes, property.name);
  }
  if (mark != MoveMark::None) {
    notes.others.push_back(moveMarkProperties()[static_cast<std::size_t>(mark) - 1]);
  }
}

std::vector<Point> offersOnShow(const Timeline& timeline) {
  constexpr int kMovesBeforeOffers = 4;
  std::vector<Point> offers = timeline.opening().offers();
  const Position& position = timeline.position();
  if (position.moveCount() != kMovesBeforeOffers || !offers.empty() || timeline.isAtEnd()) {
    return offers;
  }
  for (const auto& [name, values] : timeline.tree().notes(GameTree::kRoot).others) {
    const auto other = name == "5A" && !values.empty() ? parsePoint(values[0]) : std::nullopt;
    const auto kept = timeline.tree().move(timeline.nodeAt(timeline.depth() + 1));
    if (other && !position.refusalAt(*other) && kept && kept->point && kept->point != other) {
      offers = {*kept->point, *other};
    }
  }
  return offers;
}

GameHeader headerOf(const GameTree& tree) {
  const std::vector<Property>& others = tree.notes(GameTree::kRoot).others;
  const auto event = std::ranges::find(others, "EV", &Property::name);
  return {tree.info(), event == others.end() || event->values.empty() ? "" : event->values[0],
          tree.variant().rule};
}

TreeEdit headerEdit(const GameTree& tree, const GameHeader& header) {
  const GameHeader before = headerOf(tree);
  Notes root = tree.notes(GameTree::kRoot);
  if (header.event != before.event) {
    eraseProperty(root, "EV");
    if (!header.event.empty()) {
      root.others.push_back({"EV", {header.event}});
    }
  }
  const Variant variant{header.rule, tree.variant().size};
  const MainLine mainLine = replayMainLine(tree, variant);
  const std::optional<Result> result =
      mainLine.position.isOver() ? resultOf(mainLine.position) : header.info.result;
  if (result != before.info.result) {
    // The record's own wording of the old result would be saved in place of the new one.
    eraseProperty(root, "RE");
  }
  SetGameInfo setInfo{.info = header.info, .rule = header.rule, .isSwapped = mainLine.isSwapped};
  if (std::ranges::count(openingRulesFor(header.rule), header.info.opening) == 0) {
    setInfo.info.opening = OpeningRule::Free;
  }
  return {SetNotes{GameTree::kRoot, std::move(root)}, std::move(setInfo)};
}

void transformNode(GameTree& tree, NodeId node, Symmetry symmetry) {
  const int size = tree.variant().size;
  if (auto action = tree.action(node); action && action->hasPoint()) {
    action->point = symmetry(action->point, size);
    tree.setAction(node, *action);
  }
  if (tree.notes(node) == Notes()) {
    return;
  }
  Notes& notes = tree.editNotes(node);
  for (Placement& placement : notes.setup) {
    placement.point = symmetry(placement.point, size);
  }
  for (Label& label : notes.labels) {
    label.point = symmetry(label.point, size);
  }
  for (Property& property : notes.others) {
    transformProperty(property, symmetry, size);
  }
}

TreeEdit symmetryEdit(Symmetry symmetry) {
  return {Transform{symmetry, &transformTree}};
}

}  // namespace gomoku
