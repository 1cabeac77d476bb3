#pragma once
// Greedy meshing on rows of bits. It gives the very quads of meshGreedy(), in the same order.

#include "voxel/bit_masks.h"

namespace pinhole::voxel {

/// Replaces `mesh`. It allocates nothing once `masks` and `mesh` have grown large enough. A grid
/// that does not fit in bits goes to meshGreedy().
void meshBitwise(const Grid& grid, const MeshOptions& options, BitMasks& masks, QuadMesh& mesh,
                 Instructions instructions = Instructions::Best);

QuadMesh meshBitwise(const Grid& grid, const MeshOptions& options = {});

/// The words that the mesher works out for one row of a slice. Here bit u is the cell at u.
struct RowBits {
    Bits drawn = 0;
    Bits inFront = 0;
    Bits faces = 0;
    Bits joinsU = 0; ///< the face can merge with the next in its row
    Bits joinsV = 0; ///< the face can merge with that in the next row
    Bits starts = 0; ///< of the runs of faces that can merge
};

/// The grid must fit in bits.
RowBits inspectRow(const Grid& grid, const MeshOptions& options, Face face, int slice, int row);

} // namespace pinhole::voxel
