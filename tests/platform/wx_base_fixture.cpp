#include <wx/init.h>

#include <boost/test/unit_test.hpp>

namespace gomoku::test {

struct WxBase {
  wxInitializer initializer;
};

BOOST_TEST_GLOBAL_FIXTURE(WxBase);

}  // namespace gomoku::test
