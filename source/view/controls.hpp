#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/dialog.h>
#include <wx/scrolwin.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <functional>
#include <initializer_list>

/// Small helpers that keep the panels and dialogs alike.
namespace gomoku {

/// The usual space between things, in device-independent pixels.
inline constexpr int kGutter = 12;

/// The least width of a sentence in a dialog, in device-independent pixels.
inline constexpr int kNoteWidth = 400;

/// As much of `wanted` as the screen leaves for the main part of a window.
wxSize withinScreen(const wxWindow& window, wxSize wanted);

/// Gives a filled panel the size of its content, or less and a scroll bar.
void scrollIfTooTall(wxScrolledWindow& panel);

/// A label whose size its text does not change.
wxStaticText* createLabel(wxWindow& parent, long style = 0);

void reserveRoom(wxStaticText& label, std::initializer_list<wxString> texts);

/// Gives a panel the height that it needs after controls in it have been shown or hidden.
void fitHeight(wxWindow& panel);

/// The Enter key or that of the keypad.
bool isEnterKey(const wxKeyEvent& event);

/// Shows `text` literally, and does nothing if it is there already.
void showText(wxStaticText& label, const wxString& text);

/// The same for a label in a bar, which grows if a name in another script needs a taller line.
void showTallText(wxStaticText& label, const wxString& text);

/// Takes a part out of the window, and destroys it later, since one of its buttons may be handling
/// this very command. If it has the keyboard, `leave` is called first. It may be null.
void discard(wxWindow* part, const std::function<void()>& leave);

/// Shows or hides a control, and returns whether that was a change. Before it hides a control that
/// has the keyboard, it calls `leave`.
bool showControl(wxWindow& control, bool isShown, const std::function<void()>& leave);

/// For a window that draws its own sign of having the keyboard.
void repaintOnFocus(wxWindow& window);

/// A row with one button that closes the dialog, as Enter and Escape then do.
wxSizer* createCloseRow(wxDialog& dialog);

/// A row with Cancel and a button that accepts the dialog, as Enter then does from any control.
wxSizer* createAcceptRow(wxDialog& dialog, const wxString& acceptLabel);

/// Adds a caption and an empty choice, named after it, to a grid of two columns.
wxChoice* addChoiceRow(wxWindow& parent, wxSizer& grid, const wxString& caption);

/// The same for a control made by `create`, which has to follow its caption in the tab order.
void addRow(wxWindow& parent, wxSizer& grid, const wxString& caption,
            const std::function<wxWindow*()>& create);

wxCheckBox* addSwitchRow(wxWindow& parent, wxSizer& grid, const wxString& label, bool value);

/// Shows or hides a control of such a grid, with its caption.
void showRow(wxWindow& control, bool shown);

/// Adds an empty label for a sentence or two to the second column of such a grid.
wxStaticText* addNoteRow(wxWindow& parent, wxSizer& grid);

/// Gives such a label its text and the height for it. A screen reader says the text with the
/// control that it `explains`, unless that is null.
void showNote(wxStaticText& note, const wxString& text, wxWindow* explains = nullptr);

/// Asks before something that cannot be taken back. Enter and Escape both decline.
bool confirm(wxWindow& parent, const wxString& question, const wxString& detail,
             const wxString& yesLabel);

}  // namespace gomoku
