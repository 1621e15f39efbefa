#pragma once

#include <array>
#include <bit>
#include <cstdint>

#if defined(CODERACK_NO_SIMD)
#elif defined(__SSE2__) || defined(_M_X64)
#define CODERACK_SSE2
#include <emmintrin.h>
#elif defined(__aarch64__) || defined(_M_ARM64)
#define CODERACK_NEON
#include <arm_neon.h>
#endif

namespace cr {

/// Running totals of the bins' weights: lane b holds bins 0 to b.
struct alignas(16) PrefixSums {
  std::array<std::int32_t, 8> lanes{};
};

/// The reference that the SIMD versions must match pick for pick.
struct ScalarLanes {
  /// The first bin whose running total exceeds `ticket`.
  static unsigned find(const PrefixSums& sums, std::int32_t ticket) {
    unsigned bin = 0;
    for (const std::int32_t sum : sums.lanes) bin += sum <= ticket ? 1U : 0U;
    return bin;
  }

  static void add(PrefixSums& sums, unsigned bin, std::int32_t weight) {
    for (unsigned lane = 0; lane < 8; ++lane) sums.lanes[lane] += lane >= bin ? weight : 0;
  }
};

/// Eight lanes read from index 8 - b are all ones from lane b on.
inline constexpr std::array<std::int32_t, 16> lane_masks{0,  0,  0,  0,  0,  0,  0,  0,
                                                         -1, -1, -1, -1, -1, -1, -1, -1};

#if defined(CODERACK_SSE2)

struct SimdLanes {
  static unsigned find(const PrefixSums& sums, std::int32_t ticket) {
    const auto* halves = reinterpret_cast<const __m128i*>(sums.lanes.data());
    const __m128i tickets = _mm_set1_epi32(ticket);
    const __m128i above = _mm_packs_epi32(_mm_cmpgt_epi32(_mm_load_si128(halves), tickets),
                                          _mm_cmpgt_epi32(_mm_load_si128(halves + 1), tickets));
    return static_cast<unsigned>(
               std::countr_zero(static_cast<unsigned>(_mm_movemask_epi8(above)) | 0x10000U)) /
           2;
  }

  static void add(PrefixSums& sums, unsigned bin, std::int32_t weight) {
    auto* halves = reinterpret_cast<__m128i*>(sums.lanes.data());
    const auto* masks = reinterpret_cast<const __m128i*>(&lane_masks[8 - bin]);
    const __m128i weights = _mm_set1_epi32(weight);
    halves[0] = _mm_add_epi32(halves[0], _mm_and_si128(_mm_loadu_si128(masks), weights));
    halves[1] = _mm_add_epi32(halves[1], _mm_and_si128(_mm_loadu_si128(masks + 1), weights));
  }
};

#elif defined(CODERACK_NEON)

struct SimdLanes {
  static unsigned find(const PrefixSums& sums, std::int32_t ticket) {
    const int32x4_t tickets = vdupq_n_s32(ticket);
    const uint32x4_t passed = vaddq_u32(vcleq_s32(vld1q_s32(sums.lanes.data()), tickets),
                                        vcleq_s32(vld1q_s32(sums.lanes.data() + 4), tickets));
    return 0U - vaddvq_u32(passed);
  }

  static void add(PrefixSums& sums, unsigned bin, std::int32_t weight) {
    const int32x4_t weights = vdupq_n_s32(weight);
    for (unsigned first = 0; first < 8; first += 4) {
      const int32x4_t step = vandq_s32(vld1q_s32(&lane_masks[8 - bin + first]), weights);
      vst1q_s32(&sums.lanes[first], vaddq_s32(vld1q_s32(&sums.lanes[first]), step));
    }
  }
};

#else

using SimdLanes = ScalarLanes;

#endif

}  // namespace cr
