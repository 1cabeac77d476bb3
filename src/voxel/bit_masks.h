#pragma once
// A grid as rows of bits, so that one instruction asks a question of a whole row of blocks.

#include "voxel/quads.h"

namespace pinhole::voxel {

/// Bit 0 is the border, and bit u + 1 is the cell at u.
using Bits = uint64_t;

/// Four words that are worked on at once, with whatever vector instructions there are.
using FourRows [[gnu::vector_size(32), gnu::aligned(8), gnu::may_alias]] = Bits;

/// A row and its two border cells must fit into one word. The height is free.
inline constexpr int maxBitwiseWidth = 62;

inline bool fitsInBits(const Grid& grid) {
    return grid.size().x <= maxBitwiseWidth && grid.size().z <= maxBitwiseWidth;
}

/// Both give the same result.
enum class Instructions { Portable, Best };

/// Whether that means AVX2 and BMI on this processor.
bool usesAvx2(Instructions instructions);

/// One slice. Its row v is at [v * stride], from −1 up to its size. The two after
/// those may be read, but mean nothing.
struct SliceRows {
    const Bits* drawn;
    const Bits* inFront;    ///< the hiding blocks of the slice that the faces look at
    const Bits* sameAlongU; ///< the block is the same as the next in its row
    const Bits* sameAlongV; ///< the block is the same as that in the next row
    ptrdiff_t stride;
};

/// Keep one for each thread, and its memory is used again.
class BitMasks {
public:
    /// The grid must fit in bits.
    void build(const Grid& grid, const MeshOptions& options, Instructions instructions);

    [[nodiscard]] SliceRows rows(Face face, int slice) const;

private:
    struct alignas(64) CacheLine {
        std::array<Bits, 8> words;
    };

    std::vector<CacheLine> lines_;
    ptrdiff_t stride_ = 0;    ///< from one z to the next, or one x; y is next in memory
    ptrdiff_t tableSize_ = 0; ///< in words, of each of the tables in lines_
    bool drawnHide_ = true;   ///< the two ranges are the same, and share their tables
};

} // namespace pinhole::voxel
