#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "controller/storage/journal.hpp"
#include "support/program.hpp"
#include "work_items.hpp"

namespace gomoku::test {

/// What one step of the crossing test does, as far as a model has to know.
struct RandomStep {
  bool is(Command other) const { return command == other; }
  bool reverses() const { return is(Command::Undo) || is(Command::Redo); }

  std::optional<Command> command;
  bool typesComment = false;
  Milliseconds waits{0};
};

/// Knows which lines and comments the player has made. Each must stay in its document, and be found
/// on the disk at all times, until the player deletes or discards it. A command that is not named
/// here may remove nothing.
class WorkModel {
 public:
  /// Another program has written this record.
  void require(const std::string& text) { required_ += itemsOfText(text); }
  std::size_t requiredCount() const { return required_.size(); }

  void before(const Program& program, const RandomStep& step) {
    open_.clear();
    for (std::size_t tier = 0; tier < kTierCount; ++tier) {
      if (Activity* const activity =
              program.controller.workspace().inTier(static_cast<Tier>(tier))) {
        open_.push_back(snapshotOf(*activity, program));
      }
    }
    inArchive_ = itemsInArchive(program);
    mayBeRemoved_ = removableBy(step, program.game().timeline());
  }

  void after(const Program& program, const RandomStep& step, bool wasMove) {
    for (const Snapshot& before : open_) {
      const bool isOnShow = before.activity.get() == &program.activity();
      const Items now = itemsBelow(before.activity->timeline().tree());
      if (!isOnShow) {
        BOOST_REQUIRE_MESSAGE(now == before.items, "a document changed that is not on show");
        continue;
      }
      takeRemoved(before.items - now, step);
      takeAdded(now - before.items, program, step, wasMove);
    }
    if (program.kind() == ActivityKind::Study && program.facts().origin == Origin::Copy) {
      // One command may both make a copy and edit it.
      if (&program.activity() != open_.back().activity.get()) {
        madeOrDeletedByEdit_ += itemsBelow(program.game().tree()) - open_.back().items;
      }
    }
    allowForAnswers(program);
  }

  /// The step was cut short, so whatever it was allowed to remove may have gone.
  void afterKill(const Program& program, const RandomStep& step) {
    required_ = required_ - mayBeRemoved_;
    if (step.reverses()) {
      std::erase_if(required_, [&](const std::string& item) {
        return isComment(item) && open_.back().items.contains(item);
      });
    }
    allowForAnswers(program);
  }

  void checkAllIsStored(const Disk& disk) {
    Items stored = itemsInArchive(disk);
    for (const auto& [path, text] : disk.files.contents) {
      stored += itemsOfText(text);
    }
    for (const MemoryAutosave* const store :
         {&disk.autosave, &disk.studyAutosave, &disk.coachAutosave, &disk.sparringAutosave}) {
      for (const AutosaveStore::Content& slot : store->slots) {
        stored += itemsBelow(restoreJournal(slot).value().game.document.game().tree());
      }
    }
    const Items lost = required_ - stored;
    BOOST_REQUIRE_MESSAGE(lost.empty(), "not on the disk: " << (lost.empty() ? "" : *lost.begin()));
  }

 private:
  struct Snapshot {
    std::shared_ptr<Activity> activity;
    Items items;
    Items inFile;
  };

  Snapshot snapshotOf(Activity& activity, const Disk& disk) {
    Snapshot snapshot{activity.shared_from_this(), itemsBelow(activity.timeline().tree())};
    if (const auto& file = activity.document().facts().file) {
      snapshot.inFile = itemsOfText(disk.files.contents.at(file->name));
    }
    return snapshot;
  }

  Items removableBy(const RandomStep& step, const Timeline& timeline) const {
    if (step.is(Command::DeleteVariation) && timeline.lastBranch()) {
      return itemsBelow(timeline.tree(), timeline.nodeAt(*timeline.lastBranch()));
    }
    if (step.typesComment) {
      Items comments = itemsAt(timeline.tree(), timeline.node());
      std::erase_if(comments, std::not_fn(isComment));
      return comments;
    }
    return step.reverses() ? reversibleIn(timeline.tree()) : Items();
  }

  /// Undo and Redo never remove a move that was played, unless it follows on from an edit.
  Items reversibleIn(const GameTree& tree) const {
    Items items;
    for (NodeId node = tree.nextBelow(GameTree::kRoot); node != GameTree::kNone;
         node = tree.nextBelow(node)) {
      if (!tree.action(node) || madeOrDeletedByEdit_.contains(lineTo(tree, node))) {
        items += itemsBelow(tree, node);
      }
    }
    return items;
  }

  void takeRemoved(const Items& removed, const RandomStep& step) {
    Items unexplained = removed - mayBeRemoved_;
    if (step.reverses()) {
      // It may also take back the comments of a merge, or what was typed into one comment.
      unexplained = unexplained - madeOrDeletedByEdit_;
    }
    BOOST_REQUIRE_MESSAGE(unexplained.empty(),
                          "removed: " << (unexplained.empty() ? "" : *unexplained.begin()));
    required_ = required_ - removed;
    madeOrDeletedByEdit_ += removed;
  }

  void takeAdded(const Items& added, const Program& program, const RandomStep& step, bool wasMove) {
    if (!wasMove) {
      const bool isPlayed = dynamic_cast<const Play*>(&program.activity()) != nullptr;
      const bool comesBack = step.reverses() && (added - madeOrDeletedByEdit_).empty();
      BOOST_REQUIRE_MESSAGE(!isPlayed || added.empty() || step.typesComment || comesBack,
                            "a game that is being played has gained lines by an edit");
      madeOrDeletedByEdit_ += added;
    }
    if (program.activity().isWorthKeeping()) {
      required_ += added;
    }
  }

  void allowForAnswers(const Program& program) {
    const ScriptedWindow& window = program.window;
    const auto wasAsked = [&](const char* question) { return contains(window.asked, question); };
    const bool discards = wasAsked("unsaved") && window.onUnsaved == WindowPort::OnUnsaved::Discard;
    const bool acceptsLosses =
        wasAsked("losses") && window.onLosses == WindowPort::OnLosses::SaveAnyway;
    for (const Snapshot& before : open_) {
      if (discards && before.activity->document().hasUnsavedEdits()) {
        required_ = required_ - (before.items - before.inFile);
      }
      if (acceptsLosses && before.activity->document().facts().file) {
        required_ = required_ - before.items - before.inFile;
      }
    }
    if (wasAsked("earlier") && window.clears) {
      required_ = required_ - inArchive_ - open_.back().items;
    }
  }

  const Items& itemsOfText(const std::string& text) {
    const auto [entry, isNew] = parsed_.try_emplace(text);
    if (isNew) {
      const Record record = recordOf(text);
      for (int index = 0; index < record.gameCount(); ++index) {
        entry->second += itemsBelow(record.game(index).tree);
      }
    }
    return entry->second;
  }

  Items itemsInArchive(const Disk& disk) {
    Items items;
    for (const auto& [name, text] : disk.archive.games) {
      items += itemsOfText(text);
    }
    return items;
  }

  Items required_;
  Items madeOrDeletedByEdit_;
  std::map<std::string, Items> parsed_;

  // These are of the moment before the step.
  std::vector<Snapshot> open_;
  Items inArchive_;
  Items mayBeRemoved_;
};

}  // namespace gomoku::test
