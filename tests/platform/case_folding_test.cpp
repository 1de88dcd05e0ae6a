#include "gomoku/platform/case_folding.hpp"

#include <boost/test/unit_test.hpp>

namespace gomoku::test {

BOOST_AUTO_TEST_CASE(spellings_of_one_name_fold_alike) {
  for (const auto& [one, other] : {std::pair{"ИВАНОВ", "иванов"},
                                   {"Õun", "õun"},
                                   {"O\u0303un", "õun"},
                                   {"ΟΔΥΣΣΕΥΣ", "οδυσσευς"},
                                   {"STRASSE", "Straße"},
                                   {"NGUYỄN", "nguyễn"},
                                   {"IŞIK", "ışık"},
                                   {"İpek", "ipek"},
                                   {"ＶＣＦ", "vcf"},
                                   {"ﾚﾝｼﾞｭ", "レンジュ"}}) {
    BOOST_TEST(foldCase(one) == foldCase(other));
  }
  BOOST_TEST(foldCase("Õun") != foldCase("Oun"));
  BOOST_TEST(foldCase("曹冬") == "曹冬");
}

}  // namespace gomoku::test
