#include "voxel/bitwise.h"

#include "voxel/meshers.h"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace pinhole::voxel {
namespace {

/// The occlusion of a face, by the 3 × 3 blocks in front of it: three bits from each of three rows.
constexpr auto shadesByNeighbours = [] {
    std::array<Shades, 512> table{};
    for (int blocks = 0; blocks < 512; ++blocks) {
        const auto at = [blocks](int u, int v) { return (blocks >> (3 * v + u) & 1) != 0; };
        for (int corner = 0; corner < 4; ++corner) {
            const int u = 2 * (corner % 2);
            const int v = 2 * (corner / 2);
            table[blocks] |= occlusionLevel(at(u, 1), at(1, v), at(u, v)) << 2 * corner;
        }
    }
    return table;
}();

/// occlusionLevel() for one corner of every face in a row: the low bits, and the high ones.
struct Levels {
    Bits low;
    Bits high;

    Levels(Bits side, Bits otherSide, Bits between)
        : low((side ^ otherSide ^ between) | (side & otherSide)),
          high((side & otherSide) | (between & (side | otherSide))) {}

    [[nodiscard]] Bits differFrom(Levels other) const {
        return (low ^ other.low) | (high ^ other.high);
    }
};

/// What is known of one slice, row by row. Only `faces` is filled in for a row that has none.
struct Slice {
    std::array<Bits, maxSide + 1> faces;
    std::array<Bits, maxSide> joinsU;
    std::array<Bits, maxSide> joinsV;
    std::array<Bits, maxSide> closing; ///< the cells whose rectangle goes no further
    std::array<int, maxSide> busyRows; ///< those that have faces
    int busyCount;

    [[nodiscard]] std::span<const int> busy() const { return std::span(busyRows).first(busyCount); }
};

void findFaces(const SliceRows rows, ivec2 size, Slice& slice) {
    const Bits inside = ((Bits{1} << size.x) - 1) << 1;
    const auto load = [stride = rows.stride](FourRows& four, const Bits* first) {
        four = stride == 1
                   ? *reinterpret_cast<const FourRows*>(first)
                   : FourRows{first[0], first[stride], first[2 * stride], first[3 * stride]};
    };
    int count = 0;
    for (int first = 0; first < size.y; first += 64) {
        // Each of 64 rows that has a face sets a bit, so that the empty ones take no branch.
        const int length = std::min(size.y - first, 64);
        FourRows busy{};
        FourRows bits{1, 2, 4, 8};
        for (int v = first; v < first + length; v += 4, bits <<= 4) {
            FourRows drawn;
            FourRows inFront;
            load(drawn, rows.drawn + v * rows.stride);
            load(inFront, rows.inFront + v * rows.stride);
            const FourRows faces = drawn & ~inFront & inside;
            *reinterpret_cast<FourRows*>(&slice.faces[v]) = faces;
            busy |= faces != 0 ? bits : 0;
        }
        Bits left = (busy[0] | busy[1] | busy[2] | busy[3]) & ~Bits{0} >> (64 - length);
        for (; left != 0; left &= left - 1) {
            slice.busyRows[count++] = first + std::countr_zero(left);
        }
    }
    slice.faces[size.y] = 0;
    slice.busyCount = count;
}

template <bool shaded>
void findJoins(const SliceRows rows, Slice& slice) {
    for (const int v : slice.busy()) {
        const ptrdiff_t at = v * rows.stride;
        const Bits faces = slice.faces[v];
        Bits joinsU = faces & faces >> 1 & rows.sameAlongU[at];
        Bits joinsV = faces & slice.faces[v + 1] & rows.sameAlongV[at];
        if constexpr (shaded) {
            // Neighbours share two corners. So they look alike just if, in each of them, the
            // level does not change on the way to the other.
            const auto changes = [&](ptrdiff_t row) {
                const Bits before = rows.inFront[row - rows.stride];
                const Bits level = rows.inFront[row];
                const Bits after = rows.inFront[row + rows.stride];
                const std::array corners{Levels(level << 1, before, before << 1),
                                         Levels(level >> 1, before, before >> 1),
                                         Levels(level << 1, after, after << 1),
                                         Levels(level >> 1, after, after >> 1)};
                return std::pair(
                    corners[0].differFrom(corners[1]) | corners[2].differFrom(corners[3]),
                    corners[0].differFrom(corners[2]) | corners[1].differFrom(corners[3]));
            };
            const auto [alongU, alongV] = changes(at);
            joinsU &= ~(alongU | alongU >> 1);
            joinsV &= ~alongV;
            if (joinsV != 0) {
                joinsV &= ~changes(at + rows.stride).second;
            }
        }
        slice.joinsU[v] = joinsU;
        slice.joinsV[v] = joinsV;
        slice.closing[v] = 0;
    }
}

Bits runStarts(Bits faces, Bits joins) {
    return faces & ~(joins << 1);
}

/// A quad is put together in one word. This is the word with 1 in the byte at `offset`.
constexpr uint64_t unit(size_t offset) {
    return uint64_t{1} << 8 * offset;
}

/// Rectangles that stand side by side stay so in the next row. So one never runs into another as
/// it grows, and its length depends on joinsV alone.
template <Face face, bool shaded>
Quad* emitQuads(const Grid& grid, int index, const SliceRows rows, Slice& slice, Quad* out) {
    constexpr FaceAxes axes = axesOf(face);
    const ptrdiff_t strideU = axes.u == 0 ? 1 : grid.strides()[axes.u];
    const ptrdiff_t strideV = grid.strides()[axes.v];
    const Block* blocks = &grid[cellIn(face, index, {-1, 0})];
    const uint64_t ofSlice = static_cast<uint64_t>(face) * unit(offsetof(Quad, face)) +
                             index * unit(axes.normal) - unit(axes.u);

    Bits taken = 0; // by rectangles from the rows before
    for (const int v : slice.busy()) {
        const Block* row = blocks + v * strideV;
        const uint64_t ofRow = ofSlice + v * unit(axes.v);
        const Bits* inFront = rows.inFront + v * rows.stride;
        const Bits before = inFront[-rows.stride];
        const Bits level = *inFront;
        const Bits after = inFront[rows.stride];
        const auto faceAt = [&](uint64_t bit) {
            uint64_t quad =
                ofRow + bit * unit(axes.u) + row[bit * strideU] * unit(offsetof(Quad, block));
            if constexpr (shaded) {
                const auto three = [bit](Bits bits) { return bits >> (bit - 1) & 7; };
                quad += shadesByNeighbours[three(before) | three(level) << 3 | three(after) << 6] *
                        unit(offsetof(Quad, shades));
            }
            return quad;
        };

        const Bits free = slice.faces[v] & ~taken;
        const Bits joins = slice.joinsU[v] & free & free >> 1;
        Bits starts = runStarts(free, joins);
        Bits ends = free & ~joins;
        if ((joins | (free & slice.joinsV[v])) == 0) {
            // Nothing merges.
            for (; starts != 0; starts &= starts - 1) {
                *out++ = std::bit_cast<Quad>(faceAt(std::countr_zero(starts)));
            }
            taken &= ~slice.closing[v];
            continue;
        }
        for (; starts != 0; starts &= starts - 1, ends &= ends - 1) {
            const uint64_t first = std::countr_zero(starts);
            const uint64_t last = std::countr_zero(ends);
            const Bits run = (Bits{2} << last) - (Bits{1} << first);
            uint64_t more = 0;
            while ((run & ~slice.joinsV[v + more]) == 0) {
                ++more;
            }
            slice.closing[v + more] |= run;
            *out++ =
                std::bit_cast<Quad>(faceAt(first) + (last - first) * unit(offsetof(Quad, moreU)) +
                                    more * unit(offsetof(Quad, moreV)));
        }
        taken = slice.faces[v] & ~slice.closing[v];
    }
    return out;
}

template <Face face, bool shaded>
void meshFace(const Grid& grid, const BitMasks& masks, Slice& slice, QuadMesh& mesh) {
    const ivec2 size = placeOf(face, grid.size());
    size_t count = mesh.starts[static_cast<size_t>(face)];
    for (int index = 0; index < grid.size()[axesOf(face).normal]; ++index) {
        const SliceRows rows = masks.rows(face, index);
        findFaces(rows, size, slice);
        findJoins<shaded>(rows, slice);
        if (const size_t most = count + slice.busyCount * size.x; most > mesh.quads.size()) {
            mesh.quads.resize(most);
        }
        Quad* first = mesh.quads.data();
        count = emitQuads<face, shaded>(grid, index, rows, slice, first + count) - first;
    }
    mesh.starts[static_cast<size_t>(face) + 1] = static_cast<uint32_t>(count);
}

template <bool shaded>
void meshFaces(const Grid& grid, const BitMasks& masks, QuadMesh& mesh) {
    Slice slice;
    meshFace<Face::PlusX, shaded>(grid, masks, slice, mesh);
    meshFace<Face::MinusX, shaded>(grid, masks, slice, mesh);
    meshFace<Face::PlusY, shaded>(grid, masks, slice, mesh);
    meshFace<Face::MinusY, shaded>(grid, masks, slice, mesh);
    meshFace<Face::PlusZ, shaded>(grid, masks, slice, mesh);
    meshFace<Face::MinusZ, shaded>(grid, masks, slice, mesh);
    mesh.quads.resize(mesh.starts.back());
}

#ifdef __x86_64__
/// The same code, compiled with instructions that find and clear a bit in one step.
template <bool shaded>
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] void
meshFacesWithAvx2(const Grid& grid, const BitMasks& masks, QuadMesh& mesh) {
    meshFaces<shaded>(grid, masks, mesh);
}
#endif

} // namespace

void meshBitwise(const Grid& grid, const MeshOptions& options, BitMasks& masks, QuadMesh& mesh,
                 Instructions instructions) {
    if (!fitsInBits(grid)) {
        mesh = meshGreedy(grid, options);
        return;
    }
    masks.build(grid, options, instructions);
    const bool shaded = options.ambientOcclusion;
#ifdef __x86_64__
    if (usesAvx2(instructions)) {
        (shaded ? meshFacesWithAvx2<true> : meshFacesWithAvx2<false>)(grid, masks, mesh);
        return;
    }
#endif
    (shaded ? meshFaces<true> : meshFaces<false>)(grid, masks, mesh);
}

QuadMesh meshBitwise(const Grid& grid, const MeshOptions& options) {
    BitMasks masks;
    QuadMesh mesh;
    meshBitwise(grid, options, masks, mesh);
    return mesh;
}

RowBits inspectRow(const Grid& grid, const MeshOptions& options, Face face, int slice, int row) {
    BitMasks masks;
    masks.build(grid, options, Instructions::Best);
    const SliceRows rows = masks.rows(face, slice);
    const ivec2 size = placeOf(face, grid.size());
    Slice found{};
    findFaces(rows, size, found);
    (options.ambientOcclusion ? findJoins<true> : findJoins<false>)(rows, found);
    const auto inside = [&](Bits bits) { return bits >> 1 & ((Bits{1} << size.x) - 1); };
    return {.drawn = inside(rows.drawn[row * rows.stride]),
            .inFront = inside(rows.inFront[row * rows.stride]),
            .faces = inside(found.faces[row]),
            .joinsU = inside(found.joinsU[row]),
            .joinsV = inside(found.joinsV[row]),
            .starts = inside(runStarts(found.faces[row], found.joinsU[row]))};
}

} // namespace pinhole::voxel
