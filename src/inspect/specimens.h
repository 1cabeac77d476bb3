#pragma once

#include "core/specimen.h"
#include "inspect/anatomy.h"

namespace pinhole::inspect {

/// Whether its specimen has the second and third corners the other way round, so that its front is
/// the counter-clockwise side.
bool swapsCorners(const Capture& capture, const Fragment& fragment);

/// A fragment in the terms of a lab. With a look-up, it carries that texture too.
Specimen specimenOf(const Capture& capture, const Story& story, size_t fragment,
                    const Anatomy& anatomy, const LookUp* lookUp = nullptr);

} // namespace pinhole::inspect
