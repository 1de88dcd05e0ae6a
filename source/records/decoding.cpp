#include "records/decoding.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "gomoku/records/text.hpp"
#include "records/charset_guess.hpp"

namespace gomoku {
namespace {

constexpr std::size_t kSniffedBytes = 4096;

std::optional<std::endian> utf16Order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) {
    return std::endian::little;
  }
  if (bytes.starts_with("\xFE\xFF")) {
    return std::endian::big;
  }
  // Every record has ASCII in it, which in UTF-16 has a zero byte, always on the same side.
  std::array<int, 2> loneZeros{};
  for (std::size_t index = 0; index + 1 < std::min(bytes.size(), kSniffedBytes); index += 2) {
    if ((bytes[index] == 0) != (bytes[index + 1] == 0)) {
      ++loneZeros[bytes[index] == 0 ? 0 : 1];
    }
  }
  const auto count = static_cast<std::size_t>(std::max(loneZeros[0], loneZeros[1]));
  if (count < 2 || count * 64 < std::min(bytes.size(), kSniffedBytes) / 2 ||
      (count < 8 && count * 4 < bytes.size())) {
    return std::nullopt;
  }
  return loneZeros[0] > loneZeros[1] ? std::endian::big : std::endian::little;
}

std::string fromUtf16(std::string_view bytes, std::endian order) {
  const auto unitAt = [&](std::size_t index) -> char32_t {
    if (index + 1 >= bytes.size()) {
      return 0;
    }
    const char32_t first = static_cast<unsigned char>(bytes[index]);
    const char32_t second = static_cast<unsigned char>(bytes[index + 1]);
    return order == std::endian::big ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
    char32_t character = unitAt(index);
    if (character >> 10 == 0x36 && unitAt(index + 2) >> 10 == 0x37) {
      index += 2;
      character = 0x10000 + ((character & 0x3FF) << 10 | (unitAt(index) & 0x3FF));
    } else if (character >> 11 == 0x1B) {
      character = kReplacementCharacter;
    }
    appendUtf8(text, character);
  }
  return text;
}

/// Safe before decoding: none of our character sets uses NUL, CR or LF within a character.
std::string withPlainLines(std::string_view bytes) {
  while (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.remove_prefix(3);
  }
  std::string plain;
  plain.reserve(bytes.size());
  while (!bytes.empty()) {
    plain += takeWhile(bytes, [](char byte) { return byte != '\r' && byte != 0; });
    const std::size_t returns = takeWhile(bytes, [](char byte) { return byte == '\r'; }).size();
    // CR CR LF is one line end that was converted twice.
    plain.append(bytes.starts_with('\n') ? 0 : returns, '\n');
    takeWhile(bytes, [](char byte) { return byte == 0; });
  }
  return plain;
}

struct Utf8Survey {
  std::optional<std::size_t> firstFault;
  bool hasLongCharacter = false;
  /// From blocks that nobody writes in, but that a word or two of GBK can happen to spell.
  bool hasOddCharacter = false;
};

Utf8Survey surveyUtf8(std::string_view bytes) {
  Utf8Survey survey;
  std::string_view rest = bytes;
  for (takeWhile(rest, isAscii); !rest.empty(); takeWhile(rest, isAscii)) {
    const auto character = takeCharacter(rest);
    if (!character) {
      survey.firstFault = bytes.size() - rest.size() - 1;
      break;
    }
    survey.hasLongCharacter |= *character >= 0x800;
    survey.hasOddCharacter |= (*character >= 0x250 && *character < 0x300) ||
                              (*character >= 0x330 && *character < 0x386) ||
                              (*character >= 0x4A0 && *character < 0x5D0) ||
                              (*character >= 0x700 && *character < 0x800);
  }
  return survey;
}

std::string repairedUtf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    text += takeWhile(bytes, isAscii);
    if (!bytes.empty()) {
      appendUtf8(text, takeCharacter(bytes).value_or(kReplacementCharacter));
    }
  }
  return text;
}

bool looksBinary(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, kSniffedBytes);
  const auto isControl = [](char byte) {
    return isAscii(byte) && byte < ' ' && !isAsciiSpace(byte);
  };
  return static_cast<std::size_t>(std::count_if(start.begin(), start.end(), isControl)) * 32 >
         start.size();
}

}  // namespace

std::string decodeRecord(std::string_view bytes, const Transcoder& transcode) {
  if (const auto order = utf16Order(bytes)) {
    return withPlainLines(fromUtf16(bytes, *order));
  }
  std::string plain = withPlainLines(bytes);
  const Utf8Survey survey = surveyUtf8(plain);
  if (!survey.firstFault && (survey.hasLongCharacter || !survey.hasOddCharacter)) {
    return plain;
  }
  const std::string declared = declaredCharset(plain);
  if (!survey.firstFault && declared == kUtf8Charset) {
    return plain;
  }
  for (const std::string& charset : plausibleCharsets(plain, declared, transcode)) {
    if (charset == kUtf8Charset) {
      return repairedUtf8(plain);
    }
    if (const auto text = transcode(plain, charset)) {
      return repairedUtf8(*text);
    }
  }
  if (!survey.firstFault) {
    return plain;
  }
  if (looksBinary(bytes)) {
    throw RecordError(RecordFault::NotARecord);
  }
  throw RecordError(RecordFault::UnknownCharset, placeIn(plain, *survey.firstFault));
}

}  // namespace gomoku
