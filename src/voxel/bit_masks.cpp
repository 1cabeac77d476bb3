#include "voxel/bit_masks.h"

#include <algorithm>
#include <bit>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace pinhole::voxel {
namespace {

static_assert(std::endian::native == std::endian::little);

/// The bits of the first five run along x. The turned ones, for faces that look along x, are
/// transposed copies whose bits run along z.
enum Table { Hiding, SameX, SameY, SameZ, Drawn, TurnedHiding, TurnedY, TurnedZ, TurnedDrawn };
constexpr int tableCount = TurnedDrawn + 1;

struct Job {
    const Grid& grid;
    MeshOptions options;
    Bits* words;
    ptrdiff_t stride;
    ptrdiff_t tableSize;
    int side; ///< of the squares of bits: a power of two that holds x and z with their borders

    [[nodiscard]] Bits* table(Table which) const { return words + which * tableSize; }
};

/// Compares 32 blocks, eight at a time in an ordinary word.
struct PortableBytes {
    static constexpr Bits ones = 0x0101010101010101;
    static constexpr Bits tops = 0x80 * ones;

    static Bits load(const Block* blocks) {
        Bits word = 0;
        std::memcpy(&word, blocks, sizeof word);
        return word;
    }

    /// The product moves the top bit of each byte into the highest byte.
    static Bits gatherTops(Bits word) { return (word & tops) * 0x0002040810204081 >> 56; }

    /// In each byte's top bit, whether a ≥ b. The low seven bits are compared by subtracting.
    static Bits atLeast(Bits a, Bits b) {
        return (a & ~b) | (~(a ^ b) & ((a | tops) - (b & ~tops)));
    }

    static Bits equal(const Block* a, const Block* b) {
        Bits bits = 0;
        for (int i = 0; i < 32; i += 8) {
            bits |= gatherTops(atLeast(0, load(a + i) ^ load(b + i))) << i;
        }
        return bits;
    }

    static Bits within(const Block* blocks, BlockRange range) {
        Bits bits = 0;
        for (int i = 0; i < 32; i += 8) {
            const Bits word = load(blocks + i);
            bits |= gatherTops(atLeast(word, range.first * ones) & atLeast(range.last * ones, word))
                    << i;
        }
        return bits;
    }
};

template <class Bytes, bool wide>
void compareBlocks(const Job job) {
    const ivec3 size = job.grid.size() + 2;
    const ivec3 strides = job.grid.strides();
    const Block* row = &job.grid[ivec3(-1)];
    const auto within = [&](BlockRange range) {
        return Bytes::within(row, range) | (wide ? Bytes::within(row + 32, range) << 32 : 0);
    };
    const auto sameAs = [&](const Block* other) {
        return Bytes::equal(row, other) | (wide ? Bytes::equal(row + 32, other + 32) << 32 : 0);
    };
    const bool drawnHide = job.options.drawn == job.options.hiding;
    for (int y = 0; y < size.y; ++y) {
        const int above = y + 1 < size.y ? strides.y : 0;
        for (int z = 0; z < size.z; ++z, row += strides.z) {
            const ptrdiff_t at = z * job.stride + y;
            job.table(Hiding)[at] = within(job.options.hiding);
            job.table(SameX)[at] = sameAs(row + 1);
            job.table(SameY)[at] = sameAs(row + above);
            job.table(SameZ)[at] = sameAs(row + strides.z);
            if (!drawnHide) {
                job.table(Drawn)[at] = within(job.options.drawn);
            }
        }
    }
}

/// Transposes the square of bits at each height. Swapping two quarters of a square, then two
/// quarters of each quarter, and so on, takes six rounds for 64 × 64.
void transpose(const Job job, Table from, Table to) {
    const Bits* source = job.table(from);
    Bits* target = job.table(to);
    const int height = job.grid.size().y + 2;
    for (int half = job.side / 2; half > 0; half /= 2, source = target) {
        const Bits lowHalves = ~Bits{0} / ((Bits{1} << half) + 1); // 0x5555…, 0x3333…, 0x0F0F…
        for (int row = 0; row < job.side; row = (row + half + 1) & ~half) {
            const ptrdiff_t first = row * job.stride;
            const ptrdiff_t second = (row + half) * job.stride;
            for (int y = 0; y < height; y += 4) {
                const FourRows a = *reinterpret_cast<const FourRows*>(source + first + y);
                const FourRows b = *reinterpret_cast<const FourRows*>(source + second + y);
                const FourRows change = (a >> half ^ b) & lowHalves;
                *reinterpret_cast<FourRows*>(target + first + y) = a ^ change << half;
                *reinterpret_cast<FourRows*>(target + second + y) = b ^ change;
            }
        }
    }
}

template <class Bytes>
void fillTables(const Job& job) {
    if (job.grid.size().x + 2 > 32) {
        compareBlocks<Bytes, true>(job);
    } else {
        compareBlocks<Bytes, false>(job);
    }
    transpose(job, Hiding, TurnedHiding);
    transpose(job, SameY, TurnedY);
    transpose(job, SameZ, TurnedZ);
    if (job.options.drawn != job.options.hiding) {
        transpose(job, Drawn, TurnedDrawn);
    }
}

#ifdef __x86_64__
/// Compares 32 blocks at once.
struct Avx2Bytes {
    [[gnu::target("avx2")]] static __m256i load(const Block* blocks) {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(blocks));
    }

    [[gnu::target("avx2")]] static Bits equal(const Block* a, const Block* b) {
        return static_cast<uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(load(a), load(b))));
    }

    /// A block is in the range if clamping leaves it as it is.
    [[gnu::target("avx2")]] static Bits within(const Block* blocks, BlockRange range) {
        const __m256i first = _mm256_set1_epi8(static_cast<char>(range.first));
        const __m256i last = _mm256_set1_epi8(static_cast<char>(range.last));
        const __m256i clamped = _mm256_min_epu8(_mm256_max_epu8(load(blocks), first), last);
        return static_cast<uint32_t>(
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(clamped, load(blocks))));
    }
};

[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] void fillTablesWithAvx2(const Job& job) {
    fillTables<Avx2Bytes>(job);
}
#endif

} // namespace

bool usesAvx2([[maybe_unused]] Instructions instructions) {
#ifdef __x86_64__
    return instructions == Instructions::Best && __builtin_cpu_supports("avx2") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

void BitMasks::build(const Grid& grid, const MeshOptions& options,
                     [[maybe_unused]] Instructions instructions) {
    const ivec3 size = grid.size() + 2;
    const auto side =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(size.x, size.z))));

    // Whole cache lines, and an odd number of them, so that the rows spread over the whole cache.
    stride_ = ((size.y + 7) / 8 | 1) * 8;
    tableSize_ = side * stride_;
    drawnHide_ = options.drawn == options.hiding;

    // Words beyond the grid keep what they held. They only ever become bits beyond it.
    lines_.resize(tableCount * tableSize_ / 8);
    const Job job{grid, options, reinterpret_cast<Bits*>(lines_.data()), stride_, tableSize_, side};
#ifdef __x86_64__
    if (usesAvx2(instructions)) {
        fillTablesWithAvx2(job);
        return;
    }
#endif
    fillTables<PortableBytes>(job);
}

SliceRows BitMasks::rows(Face face, int slice) const {
    const int normal = axesOf(face).normal;
    const ptrdiff_t toNextSlice = normal == 1 ? 1 : stride_;
    const ptrdiff_t toNextRow = normal == 1 ? stride_ : 1;
    const auto in = [&](Table table) {
        return reinterpret_cast<const Bits*>(lines_.data()) + table * tableSize_ +
               (slice + 1) * toNextSlice + toNextRow;
    };
    const ptrdiff_t ahead = signOf(face) * toNextSlice;
    if (normal == 0) {
        return {in(drawnHide_ ? TurnedHiding : TurnedDrawn), in(TurnedHiding) + ahead, in(TurnedZ),
                in(TurnedY), toNextRow};
    }
    return {in(drawnHide_ ? Hiding : Drawn), in(Hiding) + ahead, in(SameX),
            in(normal == 1 ? SameZ : SameY), toNextRow};
}

} // namespace pinhole::voxel
