#include "records/charset_guess.hpp"

#include <algorithm>
#include <array>

#include "gomoku/records/text.hpp"

namespace gomoku {
namespace {

// Scores are for one character.
constexpr int kImpossibleScore = -6;
constexpr int kRareScore = 0;
constexpr int kCommonScore = 2;
constexpr int kFamiliarBonus = 4;
constexpr int kDeclaredBonus = 3;
constexpr int kSampleLength = 2000;

/// Words of the game, surnames and the most frequent characters. Much Big5 is also valid GBK of
/// everyday characters, and the reverse, but seldom of these.
constexpr std::u32string_view kFamiliarCharacters =
    U"，。、：！？（）「」黑黒白棋子五連连珠勝胜負负敗败和局手禁三四活眠衝冲先後后攻守防必優优劣"
    U"勢势變变化開开譜谱盤盘點点步著着落交換换打定式石星月花浦雲云雨松丘瑞山斜疏金水寒溪峽峡直"
    U"天元名人段級级賽赛戰战對对対決决選选冠軍军杯盃輪轮第屆届題题解答正錯错誤误妙好壞坏平衡方"
    U"陳陈林黃黄張张李王吳吴劉刘蔡楊杨許许鄭郑謝谢郭洪曾邱廖賴赖周徐蘇苏葉叶莊呂江何蕭羅罗高潘"
    U"朱趙赵孫孙胡馬马梁宋唐曹志明文建俊宏偉伟華华美玲婷雅怡豪傑杰強强功成田村藤佐木井川岡野郎"
    U"的一是不了在有我他你這这個个們们中來来上大為为國国地到以說说時时要就出會会可也生能而那得"
    U"於于下自之年過过發发作裡里用道行所然家種种事多經经麼么去法學学如都同現现當当沒没動动面起"
    U"看分還还進进小部其些主樣样理心本前但因只從从想實实日者意無无力長长把十二六七八九公此已"
    U"最重新應应該该走很比位置臺台灣湾北京海東东南西本研究教室老師师測测試试評评註注";

constexpr bool within(int value, int first, int last) {
  return value >= first && value <= last;
}

int big5Score(int lead, int trail) {
  if (!within(lead, 0xA1, 0xF9) || !(within(trail, 0x40, 0x7E) || within(trail, 0xA1, 0xFE))) {
    return kImpossibleScore;
  }
  return lead <= 0xC6 ? kCommonScore : kRareScore;
}

int gbkScore(int lead, int trail) {
  if (!within(lead, 0x81, 0xFE) || !within(trail, 0x40, 0xFE) || trail == 0x7F) {
    return kImpossibleScore;
  }
  const bool isCommon = trail >= 0xA1 && (within(lead, 0xA1, 0xA3) || within(lead, 0xB0, 0xD7));
  return isCommon ? kCommonScore : kRareScore;
}

int shiftJisScore(int lead, int trail) {
  if (!(within(lead, 0x81, 0x9F) || within(lead, 0xE0, 0xFC)) || !within(trail, 0x40, 0xFC) ||
      trail == 0x7F) {
    return kImpossibleScore;
  }
  if (lead == 0x82 || lead == 0x83) {
    return kCommonScore + kFamiliarBonus;  // Kana, and full-width letters.
  }
  return lead <= 0x97 ? kCommonScore : kRareScore;
}

struct DoubleByteCharset {
  std::string_view name;
  int (*score)(int lead, int trail);
  bool hasHalfWidthKana = false;
};

/// A tie goes to the first.
constexpr std::array kDoubleByteCharsets{DoubleByteCharset{"BIG5", big5Score},
                                         DoubleByteCharset{"GBK", gbkScore},
                                         DoubleByteCharset{"CP932", shiftJisScore, true}};

int byteAt(std::string_view bytes, std::size_t index) {
  return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0;
}

/// Adds up what `takeScore` says of the first characters outside ASCII, each of which it removes.
template <typename TakeScore>
int sampleScore(std::string_view bytes, TakeScore takeScore) {
  int score = 0;
  for (int count = 0; count < kSampleLength; ++count) {
    takeWhile(bytes, isAscii);
    if (bytes.empty()) {
      break;
    }
    score += takeScore(bytes);
  }
  return score;
}

int scoreAs(const DoubleByteCharset& charset, std::string_view bytes, const Transcoder& transcode) {
  std::string sample;
  const int score = sampleScore(bytes, [&](std::string_view& rest) {
    if (charset.hasHalfWidthKana && within(byteAt(rest, 0), 0xA1, 0xDF)) {
      rest.remove_prefix(1);
      return kRareScore;
    }
    const int pairScore = charset.score(byteAt(rest, 0), byteAt(rest, 1));
    const std::size_t length = pairScore == kImpossibleScore ? 1 : 2;
    sample += rest.substr(0, length == 2 ? 2 : 0);
    rest.remove_prefix(length);
    return pairScore;
  });
  return score +
         sampleScore(transcode(sample, charset.name).value_or(""), [](std::string_view& rest) {
           const char32_t character = takeCharacter(rest).value_or(0);
           return kFamiliarCharacters.find(character) == std::u32string_view::npos ? 0
                                                                                   : kFamiliarBonus;
         });
}

/// High for UTF-8 with a little damage, such as a comment cut short in the middle of a character.
int scoreAsUtf8(std::string_view bytes) {
  return sampleScore(bytes, [](std::string_view& rest) {
    const auto character = takeCharacter(rest);
    if (!character) {
      return kImpossibleScore;
    }
    return *character >= 0x800 ? 2 * (kCommonScore + kFamiliarBonus) : kRareScore;
  });
}

/// In Western text, accents and quotation marks stand singly or in pairs beside plain letters.
int scoreAsLatin(std::string_view bytes) {
  return sampleScore(bytes, [bytes](std::string_view& rest) {
    const char before = rest.size() < bytes.size() ? bytes[bytes.size() - rest.size() - 1] : ' ';
    const std::string_view run = takeWhile(rest, [](char byte) { return !isAscii(byte); });
    const bool letterFollows = !rest.empty() && isAsciiLetter(rest.front());
    if (run.size() > 2) {
      return kImpossibleScore;
    }
    const bool isInWord =
        isAsciiLetter(before) || (letterFollows && run.size() == 1 && byteAt(run, 0) >= 0xC0);
    return isInWord ? kCommonScore + 1 : kRareScore;
  });
}

std::string charsetCalled(std::string_view label) {
  std::string key = asciiLower(label);
  std::erase_if(key, [](char byte) { return !isAsciiWordPart(byte); });
  constexpr std::array<std::pair<std::string_view, std::string_view>, 22> kNamesByPrefix{
      {{"utf8", kUtf8Charset},
       {"gb", "GBK"},
       {"cp936", "GBK"},
       {"euccn", "GBK"},
       {"big5", "BIG5"},
       {"cp950", "BIG5"},
       {"shiftjis", "CP932"},
       {"sjis", "CP932"},
       {"cp932", "CP932"},
       {"windows31j", "CP932"},
       {"iso88591", kLatinCharset},
       {"latin1", kLatinCharset},
       {"windows1252", kLatinCharset},
       {"cp1252", kLatinCharset},
       {"euckr", "CP949"},
       {"cp949", "CP949"},
       {"eucjp", "EUC-JP"},
       {"windows1250", "CP1250"},
       {"windows1251", "CP1251"},
       {"cp1251", "CP1251"},
       {"koi8r", "KOI8-R"},
       {"iso88592", "ISO-8859-2"}}};
  for (const auto& [prefix, name] : kNamesByPrefix) {
    if (key.starts_with(prefix)) {
      return std::string(name);
    }
  }
  return {};
}

}  // namespace

std::string declaredCharset(std::string_view bytes) {
  const std::size_t start = bytes.find("CA[");
  const std::string_view value = start == std::string_view::npos ? "" : bytes.substr(start + 3, 20);
  return charsetCalled(value.substr(0, value.find(']')));
}

std::vector<std::string> plausibleCharsets(std::string_view bytes, const std::string& declared,
                                           const Transcoder& transcode) {
  struct Candidate {
    std::string_view name;
    int score;
  };
  std::vector<Candidate> candidates;
  candidates.reserve(kDoubleByteCharsets.size() + 3);
  for (const DoubleByteCharset& charset : kDoubleByteCharsets) {
    candidates.push_back({charset.name, scoreAs(charset, bytes, transcode)});
  }
  candidates.push_back({kUtf8Charset, scoreAsUtf8(bytes)});
  candidates.push_back({kLatinCharset, scoreAsLatin(bytes)});

  const auto claimed = std::find_if(candidates.begin(), candidates.end(),
                                    [&](const Candidate& each) { return each.name == declared; });
  if (claimed != candidates.end()) {
    // Programs write Latin-1 by default whatever the text, so that claim counts for least.
    claimed->score += declared == kLatinCharset ? 1 : kDeclaredBonus;
  } else if (!declared.empty()) {
    // Any other set is believed unless the text is plainly Chinese or Japanese.
    candidates.push_back({declared, kDeclaredBonus + sampleScore(bytes, [](std::string_view& rest) {
                                      rest.remove_prefix(std::min<std::size_t>(2, rest.size()));
                                      return kCommonScore + 1;
                                    })});
  }
  std::vector<std::string> names;
  const auto byScore = [](const Candidate& one, const Candidate& other) {
    return one.score < other.score;
  };
  const int leastScore =
      std::max(0, std::max_element(candidates.begin(), candidates.end(), byScore)->score / 2 -
                      kDeclaredBonus);
  while (!candidates.empty()) {
    const auto best = std::max_element(candidates.begin(), candidates.end(), byScore);
    if (best->score >= leastScore) {
      names.emplace_back(best->name);
    }
    candidates.erase(best);
  }
  return names;
}

}  // namespace gomoku
