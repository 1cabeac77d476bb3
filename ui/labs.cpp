#include "ui/labs.h"

namespace pinhole {

Session Labs::open(std::string_view id) {
    const Entry& entry = entryNamed(id);
    Meter meter;
    if (measuring_ == Measuring::OnDemand) {
        meter = [this, &entry](const Simulation& simulation, const Schema& schema) {
            constexpr ivec2 size(320, 180);
            Stage& stage = stages_.try_emplace(entry.id, device(), entry.renderer).first->second;
            stage.picture(simulation, mainView(simulation, schema), size, Theme::Light);
            return stage.findings().values;
        };
    }
    return {entry.id, entry.simulation, assets_, std::move(meter)};
}

gpu::Device& Labs::device() {
    if (!device_) {
        device_.emplace(gpu::createHeadlessContext());
    }
    return *device_;
}

const ViewSlot& mainView(const Simulation& simulation, const Schema& schema) {
    const std::vector<ViewSlot>& views = schema.views();
    const auto shown = std::ranges::find_if(
        views, [&](const ViewSlot& view) { return simulation.shows(view.field.key); });
    return shown != views.end() ? *shown : views.at(0);
}

} // namespace pinhole
