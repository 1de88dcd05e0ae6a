#include "view/board/wood_texture.hpp"

#include <wx/image.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>
#include <vector>

namespace gomoku {
namespace {

constexpr int kTileWidth = 640;
constexpr int kTileHeight = 320;
/// Samples across the grain: a power of two, several for each pixel.
constexpr std::size_t kSamples = 4096;
constexpr float kTurn = 2 * std::numbers::pi_v<float>;

/// Smooth repeating noise from -1 to 1, through `knots` random values.
std::vector<float> smoothNoise(std::size_t length, std::size_t knots, std::minstd_rand& random) {
  std::vector<float> values(knots);
  std::ranges::generate(values, [&] { return static_cast<float>(random() % 2001) / 1000 - 1; });
  std::vector<float> noise(length);
  for (std::size_t index = 0; index < length; ++index) {
    const std::size_t knot = index * knots / length;
    const float part = static_cast<float>(index * knots % length) / static_cast<float>(length);
    const float eased = part * part * (3 - 2 * part);
    noise[index] = values[knot] + (values[(knot + 1) % knots] - values[knot]) * eased;
  }
  return noise;
}

/// Darkness from 0 to 1 across the grain: broad bands, and a thin line for each year's growth.
std::vector<float> grainProfile(std::minstd_rand& random) {
  constexpr float kYears = 92;
  const auto bands = smoothNoise(kSamples, 9, random);
  const auto spacing = smoothNoise(kSamples, 23, random);
  const auto strength = smoothNoise(kSamples, 61, random);
  std::vector<float> profile(kSamples);
  for (std::size_t index = 0; index < kSamples; ++index) {
    const float year = static_cast<float>(index) * kYears / kSamples + 1.1F * spacing[index];
    const float ring = 0.5F + 0.5F * std::cos(kTurn * year);
    profile[index] =
        0.30F + 0.12F * bands[index] + ring * ring * ring * (0.20F + 0.13F * strength[index]);
  }
  return profile;
}

using Palette = std::array<std::array<unsigned char, 3>, 256>;

Palette paletteBetween(const wxColour& light, const wxColour& dark) {
  Palette palette{};
  for (std::size_t shade = 0; shade < palette.size(); ++shade) {
    const double part = static_cast<double>(shade) / 255;
    palette[shade] = {wxColour::AlphaBlend(dark.Red(), light.Red(), part),
                      wxColour::AlphaBlend(dark.Green(), light.Green(), part),
                      wxColour::AlphaBlend(dark.Blue(), light.Blue(), part)};
  }
  return palette;
}

}  // namespace

wxBitmap woodTile(const BoardTheme& theme, double scale) {
  const auto width = static_cast<std::size_t>(kTileWidth * scale);
  const auto height = static_cast<std::size_t>(kTileHeight * scale);
  std::minstd_rand random(5);
  const auto profile = grainProfile(random);
  const auto swayA = smoothNoise(width, 5, random);
  const auto swayB = smoothNoise(width, 7, random);
  const auto fibreA = smoothNoise(width, 420, random);
  const auto fibreB = smoothNoise(width, 380, random);
  const Palette palette = paletteBetween(theme.lightGrain, theme.darkGrain);
  const float samplesPerPixel = kSamples / static_cast<float>(width);

  wxImage image(static_cast<int>(width), static_cast<int>(height), false);
  unsigned char* pixel = image.GetData();
  for (std::size_t y = 0; y < height; ++y) {
    const float along = kTurn * static_cast<float>(y) / static_cast<float>(height);
    const float bendA = 7 * std::sin(along);
    const float bendB = 5 * std::cos(along);
    const float fadeA = 0.06F * std::sin(3 * along);
    const float fadeB = 0.06F * std::cos(3 * along);
    for (std::size_t x = 0; x < width; ++x) {
      const auto across = static_cast<int>(kSamples + static_cast<float>(x) * samplesPerPixel +
                                           bendA * swayA[x] + bendB * swayB[x]);
      const float darkness = profile[static_cast<std::size_t>(across) % kSamples] +
                             fadeA * fibreA[x] + fadeB * fibreB[x];
      const auto& colour = palette[static_cast<unsigned char>(darkness * 255)];
      *pixel++ = colour[0];
      *pixel++ = colour[1];
      *pixel++ = colour[2];
    }
  }
  return {image, wxBITMAP_SCREEN_DEPTH, scale};
}

}  // namespace gomoku
