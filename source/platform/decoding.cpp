#include "gomoku/platform/decoding.hpp"

#include <uchardet/uchardet.h>
#include <utf8.h>
#include <wx/log.h>
#include <wx/strconv.h>
#include <wx/string.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#include "gomoku/model/ascii.hpp"

namespace gomoku {
namespace {

using NamePair = std::pair<std::string_view, const char*>;

constexpr const char* kUtf8 = "UTF-8";

/// Null if there is no such encoding.
std::unique_ptr<wxCSConv> converterFrom(const std::string& encoding) {
  // Files that carry these names hold Windows' larger sets; and plain Shift_JIS has no backslash.
  // wxWidgets on Windows knows GB18030 only by the part of it that is in common use.
  const char* const chinese = wxCSConv("GB18030").IsOk() ? "GB18030" : "CP936";
  const std::array<NamePair, 9> supersets{{{"gb2312", chinese},
                                           {"gbk", chinese},
                                           {"gb18030", chinese},
                                           {"shiftjis", "CP932"},
                                           {"sjis", "CP932"},
                                           {"euckr", "CP949"},
                                           {"uhc", "CP949"},
                                           {"iso88591", "CP1252"},
                                           {"latin1", "CP1252"}}};
  std::string key = asciiLower(encoding);
  std::erase_if(key, [](char byte) { return !isAsciiWordPart(byte); });
  const auto* const superset = std::ranges::find(supersets, key, &NamePair::first);
  auto converter = std::make_unique<wxCSConv>(
      wxString::FromUTF8(superset == supersets.end() ? encoding.c_str() : superset->second));
  return !key.empty() && converter->IsOk() ? std::move(converter) : nullptr;
}

const char* markedEncoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  constexpr std::array<NamePair, 5> kMarks{{{"\xEF\xBB\xBF", kUtf8},
                                            {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                            {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                            {"\xFF\xFE", "UTF-16LE"},
                                            {"\xFE\xFF", "UTF-16BE"}}};
  const auto* const found = std::ranges::find_if(
      kMarks, [&](const NamePair& mark) { return bytes.starts_with(mark.first); });
  return found == kMarks.end() ? nullptr : found->second;
}

std::string declaredLegacyEncoding(std::string_view bytes) {
  const std::size_t start = bytes.find("CA[");
  const std::string_view value = start == std::string_view::npos ? "" : bytes.substr(start + 3, 30);
  std::string name(trimSpace(value.substr(0, value.find(']'))));
  const std::string key = asciiLower(name);
  const bool isLegacy = !key.starts_with("u") && key != "ascii";
  return isLegacy && converterFrom(name) ? name : "";
}

std::string guessedEncoding(std::string_view bytes) {
  // uchardet rules out Chinese and Japanese until it has seen some dozen characters, and a record
  // may hold only a name. So it is shown a sample of the text several times over.
  constexpr std::size_t kSampleBytes = std::size_t{1} << 18U;
  constexpr int kRepeats = 16;
  bytes = bytes.substr(
      std::max<std::ptrdiff_t>(std::ranges::find_if_not(bytes, isAscii) - bytes.begin() - 16, 0),
      kSampleBytes);
  bytes =
      bytes.substr(0, bytes.size() < kSampleBytes ? bytes.size() : bytes.find_last_of("\n[;") + 1);
  std::string sample;
  for (int round = 0; round < kRepeats && sample.size() < kSampleBytes; ++round) {
    sample += bytes;
  }
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), sample.data(), sample.size());
  uchardet_data_end(detector.get());
  const std::string name = uchardet_get_charset(detector.get());
  return converterFrom(name) ? name : kUtf8;
}

/// A converter takes a block whole or not at all, so a block that fails is tried shorter: it may
/// end within a character, or hold a damaged one, which must not cost the rest of the file.
void convert(const wxCSConv& converter, std::string_view bytes, DecodedText& decoded) {
  constexpr std::size_t kBlockBytes = std::size_t{1} << 16U;
  constexpr std::size_t kLongestCharacter = 4;
  constexpr int kMostDamage = 100'000;
  int damage = 0;
  const std::size_t unit = converter.GetMBNulLen();
  for (std::size_t size = kBlockBytes; !bytes.empty();) {
    const std::string_view block = bytes.substr(0, size);
    const std::string text = wxString(block.data(), converter, block.size()).utf8_string();
    if (!text.empty() && block.size() % unit == 0 && utf8::is_valid(text.begin(), text.end())) {
      decoded.text += text;
      bytes.remove_prefix(block.size());
      size = std::clamp(2 * size, kLongestCharacter, kBlockBytes);
    } else if (block.size() > unit) {
      size = block.size() > kLongestCharacter ? std::bit_floor(block.size() - 1) : block.size() - 1;
    } else if (++damage > kMostDamage) {
      throw RecordError(RecordFault::NotARecord);
    } else {
      decoded.text += "\uFFFD";
      decoded.isDamaged = true;
      bytes.remove_prefix(block.size());
      size = kLongestCharacter;
    }
  }
}

DecodedText decodeAsText(std::string bytes, const std::string& chosen) {
  const wxLogNull noDialogs;
  DecodedText decoded{.encoding = chosen};
  if (const char* const marked = markedEncoding(bytes); chosen.empty() && marked != nullptr) {
    decoded.encoding = marked;
  } else if (chosen.empty() && utf8::is_valid(bytes.begin(), bytes.end())) {
    return {std::move(bytes), kUtf8};
  } else if (chosen.empty()) {
    decoded.encoding = declaredLegacyEncoding(bytes);
    decoded.isGuessed = decoded.encoding.empty();
    decoded.encoding = decoded.isGuessed ? guessedEncoding(bytes) : decoded.encoding;
  }
  const auto converter = converterFrom(decoded.encoding);
  if (!converter) {
    throw RecordError(RecordFault::UnknownEncoding, {}, decoded.encoding);
  }
  convert(*converter, bytes, decoded);
  return decoded;
}

}  // namespace

DecodedText decodeText(std::string bytes, const std::string& chosen) {
  if (bytes.size() > kMaxRecordBytes) {
    throw RecordError(RecordFault::TooLarge);
  }
  const Format* const binary = binaryFormatOf(bytes);
  if (binary == nullptr) {
    return decodeAsText(std::move(bytes), chosen);
  }
  DecodedText decoded =
      decodeAsText(binary->stringsIn != nullptr ? binary->stringsIn(bytes) : "", chosen);
  decoded.text = std::move(bytes);
  if (decoded.encoding != kUtf8) {
    decoded.codePage = {
        decoded.encoding,
        [converter = std::shared_ptr(converterFrom(decoded.encoding))](std::string_view string) {
          DecodedText part;
          convert(*converter, string, part);
          return part.text;
        }};
  }
  return decoded;
}

std::optional<std::string> encodeText(const std::string& text, const std::string& encoding) {
  if (std::ranges::all_of(text, isAscii)) {
    return text;
  }
  const wxLogNull noDialogs;
  const auto converter = converterFrom(encoding);
  const wxString wide = wxString::FromUTF8(text);
  const std::string bytes = converter ? wide.mb_str(*converter).data() : "";
  return converter && wxString(bytes.c_str(), *converter) == wide ? std::optional(bytes)
                                                                  : std::nullopt;
}

}  // namespace gomoku
