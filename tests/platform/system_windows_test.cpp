#include <wx/string.h>
// It does not include what it uses.
#include <wx/msw/registry.h>
#include <wx/msw/wrapwin.h>

#include "gomoku/platform/system.hpp"
#include "platform/settings_file.hpp"
#include "support/scoped_variable.hpp"

namespace gomoku::test {
namespace {

/// Puts a scratch key in the place of HKEY_CURRENT_USER, and a scratch folder in that of AppData.
struct ScratchProfile : SettingsFile {
  ScratchProfile() {
    BOOST_REQUIRE(::RegCreateKeyW(HKEY_CURRENT_USER, rootName.c_str(), &root) == ERROR_SUCCESS);
    BOOST_REQUIRE(::RegOverridePredefKey(HKEY_CURRENT_USER, root) == ERROR_SUCCESS);
  }

  ~ScratchProfile() {
    ::RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
    ::RegCloseKey(root);
    wxRegKey(wxRegKey::HKCU, rootName).DeleteSelf();
  }

  ScopedVariable appData{"LOCALAPPDATA", scratch.path().wstring()};
  std::wstring rootName = L"Software\\" + scratch.path().filename().wstring();
  HKEY root = nullptr;
  wxRegKey key{wxRegKey::HKCU, "Software\\wxgomoku"};
  ConfigStore userStore{os::settingsFolder()};
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(on_windows, ScratchProfile)

BOOST_AUTO_TEST_CASE(the_users_settings_are_in_the_registry) {
  BOOST_TEST(!BestResult(userStore).moves());
  BOOST_TEST(BestResult(userStore).recordWin(15) == Verdict::Saved);
  wxString best;
  BOOST_CHECK(key.QueryValue("best", best) && best == "15");
  BOOST_TEST(fs::exists(scratch.path() / "wxgomoku"));
  BOOST_TEST(!fs::exists(scratch.path() / "wxgomoku" / "settings.ini"));

  BOOST_TEST(userStore.update([](Settings& settings) { settings = {{"name", "五子棋 %PATH%"}}; }));
  BOOST_TEST(userStore.read()["name"] == "五子棋 %PATH%");
  BOOST_TEST(!BestResult(userStore).moves());
}

BOOST_AUTO_TEST_CASE(a_value_of_another_type_is_ignored_and_replaced) {
  BOOST_REQUIRE(key.Create() && key.SetValue("best", 12L));
  BOOST_TEST(!BestResult(userStore).moves());
  BOOST_TEST(BestResult(userStore).recordWin(15) == Verdict::Saved);
  BOOST_CHECK(BestResult(userStore).moves() == 15);
}

BOOST_AUTO_TEST_CASE(another_folder_leaves_the_registry_alone) {
  BOOST_TEST(BestResult(store).recordWin(15) == Verdict::Saved);
  BOOST_TEST(!key.Exists());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
