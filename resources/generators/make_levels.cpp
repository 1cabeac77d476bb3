// Warp's twelve levels. The player starts at the origin and faces −z.
// A jump clears about 4 m across or 1.4 m up, so every gap is at least 6.5 m and every ledge 3 m.
#include "level_writer.h"

#include <fstream>
#include <iostream>

namespace pinhole {
namespace {

/// A wall across the way, with a slit that is too narrow to pass.
void slottedWall(LevelWriter& level, std::string_view material, float x, Span y, Span z) {
    level.block({material}, {x - 8, x - 0.2F}, y, z);
    level.block({material}, {x + 0.2F, x + 8}, y, z);
}

/// A bridge that lies on its side, with its upper edge out of reach.
void tippedBridge(LevelWriter& level, std::string_view material, vec3 middle, float length) {
    level.object("bridge", middle);
    level.worldFromPart = glm::rotate(level.worldFromPart, glm::radians(-78.0F), zAxis);
    level.box({material, "wood", "books"}, {-2.4F, 2.4F}, {-0.25F, 0},
              LevelWriter::around(length / 2));
}

void lift(LevelWriter& level, vec3 from, vec3 to) {
    level.object("lift", from);
    level.box({"carpet", "light", "wood"}, {-1.5F, 1.5F}, {-0.1F, 0.1F}, {-1.5F, 1.5F});
    level.marker("liftend", to);
}

void kerb(LevelWriter& level, std::string_view material, Span x, Span z, float y = 0) {
    const Finish finish{material, material, ""};
    const Span height{y, y + 0.25F};
    level.block(finish, x, height, {z.low, z.low + 0.25F});
    level.block(finish, x, height, {z.high - 0.25F, z.high});
    level.block(finish, {x.low, x.low + 0.25F}, height, {z.low + 0.25F, z.high - 0.25F});
    level.block(finish, {x.high - 0.25F, x.high}, height, {z.low + 0.25F, z.high - 0.25F});
}

LevelWriter gap() {
    LevelWriter level(
        "The gap", "Put the blue ball over the gap, hold {bend}, and pull the mouse toward you.");
    level.island({"parquet", "wallpaper"}, {-3, 3}, {-5, 3});
    level.island({"grass", "books"}, {-4, 4}, {-20, -12});
    level.lamp({-2.4F, 0, -4});
    level.lamp({3, 0, -13});
    level.chair({2.1F, 0, -2.6F}, -50);
    level.door({0, 0, -17.5F});
    level.column({-3, 0, -18.5F}, 3);
    level.marker("goal", {0, 1.3F, -17.5F});
    level.route("aim 0 0.3 -8.5 5.5; squeeze along 1.9; go 0 0 -14");
    return level;
}

LevelWriter slot() {
    LevelWriter level("The slot",
                      "Hold {bend} and move the mouse to the right to pull space apart.");
    level.island({"marble", "grass"}, {-4, 4}, {-18, 3});
    slottedWall(level, "books", 0, {-1, 5}, {-9, -8});
    level.lamp({-3, 0, -6});
    level.chair({2.6F, 0, -6.2F}, 200);
    level.door({0, 0, -15});
    level.marker("goal", {0, 1.3F, -15});
    level.route("aim 0 1 -8.5 5; stretch across 1.7; go 0 0 -11");
    return level;
}

LevelWriter ledge() {
    LevelWriter level("The ledge", "Aim at the foot of the cliff. While you hold {bend}, "
                                   "{smaller} flattens and {bigger} heightens.");
    level.island({"grass", "tiles"}, {-4, 4}, {-8, 3});
    level.island({"carpet", "wallpaper"}, {-5, 5}, {-17, -8}, 3.5F, 4.5F);
    level.lamp({3.3F, 0, -6.5F});
    level.chair({-2.6F, 3.5F, -9}, 20);
    level.door({0, 3.5F, -15});
    level.column({-3.3F, 0, -2.5F}, 2.4F);
    level.marker("goal", {0, 4.8F, -15});
    level.route("aim 0 0.1 -8 7; squeeze up 2.2; go 0 3.5 -10");
    return level;
}

LevelWriter ramp() {
    LevelWriter level("The ramp", "A squeeze pulls things toward the cursor. Hold it in mid-air, "
                                  "and the floor comes up to it.");
    level.island({"brick", "parquet"}, {-3.5F, 3.5F}, {-17, 3});
    level.block({"grass", "tiles", "grass"}, {-3, 3}, {4.5F, 5}, {-21, -14});
    level.lamp({-2.8F, 0, -4});
    level.lamp({2.4F, 5, -20});
    level.chair({2.5F, 0, -4.5F}, -30);
    level.door({0, 5, -19});
    level.marker("goal", {0, 6.3F, -19});
    level.route("aim 0 2.8 -13 7; squeeze up 2.3; go 0 5 -16");
    return level;
}

LevelWriter bridge() {
    LevelWriter level(
        "The bridge",
        "This bridge lies on its side. Face along it and twist it level, one stretch at a time.");
    level.island({"tiles", "brick"}, {-3, 4}, {-4, 3});
    level.island({"carpet", "grass"}, {-3, 3}, {-25, -18});
    tippedBridge(level, "parquet", {-1, -0.2F, -11}, 13.5F);
    level.lamp({3.4F, 0, -2.5F});
    level.lamp({2.4F, 0, -20});
    level.door({0, 0, -23});
    level.marker("goal", {0, 1.3F, -23});
    level.route("go 0.3 0 -1; aim -1 -0.2 -14.5 6; twist -85; aim -1 -0.2 -7.5 6; twist -85;go -1 "
                "0 -3; go -1 -0.2 -6; go -1 -0.2 -11; go -1 -0.2 -16; go -1 0 -19.5");
    return level;
}

LevelWriter stone() {
    LevelWriter level(
        "The stone",
        "The stone must lie in the ring. Stretch the air above the floor, and the floor sinks.");
    level.island({"grass", "marble"}, {-7, 7}, {-17, -2});
    level.island({"parquet", "books"}, {-2, 2}, {-2, 2});
    kerb(level, "brick", {-7, 7}, {-17, -2});
    level.marker("ball", {-3.5F, 0.7F, -7}, vec3(0.7F));
    level.marker("socket", {3, 0, -11});
    level.lamp({-6, 0, -16});
    level.lamp({6, 0, -3});
    level.door({0, 0, -15.5F});
    level.marker("goal", {0, 1.3F, -15.5F});
    level.route("aim -0.5 2 -8.8 6; stretch up 0.9; await -0.5 0 -8.8; relax;aim 3 2 -11 7; "
                "stretch up 0.9; await 3 0 -11; relax");
    return level;
}

LevelWriter ferry() {
    LevelWriter level(
        "The ferry",
        "The carpet never comes near enough. Its track lies in space, and bends with it.");
    level.island({"wallpaper", "tiles"}, {-3, 3}, {-4, 3});
    level.island({"books", "brick"}, {-3, 3}, {-33, -26});
    lift(level, {0, -0.1F, -12}, {0, -0.1F, -18});
    level.lamp({2.4F, 0, -3});
    level.lamp({-2.4F, 0, -27});
    level.chair({-2.2F, 0, -2.2F}, 170);
    level.door({0, 0, -31});
    level.marker("goal", {0, 1.3F, -31});
    level.route(
        "aim 0 0.1 -7.3 6; squeeze along 1.7; go 0 0 -3.2; await 0 -0.1 -12; go 0 0 -12;await 0 "
        "-0.1 -18; aim 0 0.1 -23 6; squeeze along 1.7; await 0 -0.1 -18; go 0 0 -28");
    return level;
}

LevelWriter wanderer() {
    LevelWriter level(
        "Thorns and a wanderer",
        "All that is red wakes you. Thorns can be squeezed thin, and a path can be bent aside.");
    level.island({"tiles", "carpet"}, {-2, 2}, {-31, 3});
    level.thorns({-2, 2}, {-12, -5});
    level.marker("roamer", {0, 1, -21}, {1.2F, 0.1F, 4});
    level.marker("roamer", {0, 1, -27}, {1.6F, 0.1F, 0});
    level.lamp({1.6F, 0, -3.5F});
    level.column({-1.5F, 0, -14.5F}, 2.8F);
    level.door({0, 0, -29.5F});
    level.marker("goal", {0, 1.3F, -29.5F});
    level.route("aim 0 0.6 -8.5 6; squeeze along 2; go 0 0 -14");
    return level;
}

LevelWriter amber() {
    LevelWriter level("Amber", "What lies in amber will not bend. Bend somewhere else, or bend the "
                               "ground under your own feet.");
    level.island({"carpet", "stone"}, {-3, 14}, {-5, 2});
    level.island({"parquet", "grass"}, {-4, 14}, {-19, -12});
    level.island({"parquet", "grass"}, {-4, 4}, {-26, -19});
    level.marker("rigid", {0, 0, -8.5F}, {4.5F, 3, 4.5F});
    level.island({"marble", "brick"}, {-1.5F, 1.5F}, {-29, -26}, 3.5F, 4.5F);
    level.marker("rigid", {0, 4, -27.5F}, {1.5F, 7, 1.5F});
    level.lamp({13, 0, -4});
    level.lamp({-3, 0, -13});
    level.chair({2, 0, -4}, 160);
    level.marker("goal", {0, 4.8F, -27.5F});
    level.route("go 11 0 -1; aim 11 0.3 -8.5 5.5; squeeze along 1.9; go 11 0 -15; go 0 0 -18.5;go "
                "0 0 -21.5; aim 0 4.4 -22.8 7; squeeze up 2.4; go 0 3.5 -27");
    return level;
}

LevelWriter keyhole() {
    LevelWriter level("Under and over",
                      "A crack under a wall, and then a shore that is both too far and too high.");
    level.island({"grass", "wallpaper"}, {-4, 4}, {-16, 3});
    level.block({"tiles"}, {-8, -1}, {-1, 6}, {-8, -7});
    level.block({"tiles"}, {1, 8}, {-1, 6}, {-8, -7});
    level.block({"brick"}, {-1, 1}, {0.5F, 6}, {-8, -7});
    level.island({"marble", "books"}, {-4, 4}, {-32, -23}, 3);
    level.marker("roamer", {0, 4, -27.5F}, {3, 0.1F, 0});
    level.lamp({-3, 0, -5});
    level.lamp({3.2F, 0, -15});
    level.chair({2.7F, 0, -5}, -20);
    level.door({0, 3, -30.5F});
    level.marker("goal", {0, 4.3F, -30.5F});
    level.route("aim 0 0.05 -7.5 6; stretch up 2; go 0 0 -12.5; aim 0 -0.3 -23 7; squeeze up 1.7; "
                "aim 0 0.3 -19.3 7; squeeze along 1.9; go 0 3 -25.3");
    return level;
}

LevelWriter freight() {
    LevelWriter level("Night freight", "The stone is out of reach and the lift falls short, but "
                                       "the cursor goes where you cannot.");
    level.island({"books", "parquet"}, {-3, 3}, {-6, 3});
    level.island({"tiles", "wallpaper"}, {6, 12}, {-14, -2}, -2);
    kerb(level, "wood", {6, 12}, {-14, -2}, -2);
    level.thorns({6.25F, 8.25F}, {-13.5F, -2.5F}, -2);
    level.marker("ball", {10, -1.3F, -5.5F}, vec3(0.7F));
    level.marker("socket", {10, -2, -9.5F});
    lift(level, {0, -0.1F, -8}, {0, 3.9F, -8});
    level.block({"grass", "brick", "carpet"}, {-2.5F, 2.5F}, {7, 7.5F}, {-28, -10});
    level.thorns({-2.5F, 2.5F}, {-24, -17.5F}, 7.5F);
    level.lamp({-2.4F, 0, -5});
    level.lamp({11.3F, -2, -13.3F});
    level.door({0, 7.5F, -27});
    level.marker("goal", {0, 8.8F, -27});
    level.route("go 2 0 -4; aim 10 0 -9.5 7; stretch up 1; await 10 -2 -9.5; relax; go 0 0 -3;aim "
                "0 5.6 -9 6; squeeze up 1.7; go 0 0 -5.5; await 0 -0.1 -8; go 0 0 -8; await 0 3.9 "
                "-8;go 0 7.5 -15; aim 0 8.2 -20.7 6; squeeze along 2; go 0 7.5 -25.5");
    return level;
}

LevelWriter home() {
    LevelWriter level(
        "The way home",
        "Everything you have learnt, one after another. Undo and relax are your friends.");
    level.island({"parquet", "tiles"}, {-3, 4}, {-4, 3});
    tippedBridge(level, "carpet", {-1, -0.2F, -9}, 9.5F);
    level.island({"brick", "grass"}, {-3, 3}, {-40, -14});
    slottedWall(level, "wallpaper", 0, {-1, 6}, {-22, -21});
    level.thorns({-3, 3}, {-34, -27});
    level.island({"marble", "books"}, {-4, 4}, {-50, -40});
    level.marker("roamer", {0, 1, -38}, {2.5F, 0.1F, 0});
    level.marker("roamer", {0, 1, -41}, {3.5F, 0.1F, 0});
    level.island({"grass", "brick"}, {-2, 2}, {-54, -50}, 3.5F, 4.5F);
    level.marker("rigid", {0, 4, -52}, {2, 7, 2});
    level.lamp({3.4F, 0, -2.5F});
    level.lamp({2.4F, 0, -18});
    level.chair({-1.4F, 3.5F, -53.2F}, 30);
    level.door({0.4F, 3.5F, -52.5F});
    level.marker("goal", {0.4F, 4.8F, -52.5F});
    level.route("go 0.3 0 -1; aim -1 -0.2 -9 7; twist -105; go -1 0 -3; go -1 -0.2 -6; go -1 -0.2 "
                "-12;go -1 0 -15; go 0 0 -17; aim 0 1 -21.5 4; stretch across 1.7; go 0 0 -24;aim "
                "0 0.6 -30.5 6; squeeze along 2; go 0 0 -35.5; go 0 0 -45.5; aim 0 4.4 -46.8 7; "
                "squeeze up 2.4; go 0.4 3.5 -51");
    return level;
}

} // namespace
} // namespace pinhole

int main(int argc, char** argv) {
    using namespace pinhole;
    if (argc != 2) {
        std::cerr << "usage: " << argv[0] << " FOLDER\n";
        return 2;
    }
    int number = 0;
    for (const auto make :
         {gap, slot, ledge, ramp, bridge, stone, ferry, wanderer, amber, keyhole, freight, home}) {
        ++number;
        const std::string path = concat(argv[1], number < 10 ? "/0" : "/", number, ".obj");
        std::ofstream file(path, std::ios::binary);
        file << make().text();
        file.close();
        if (!file) {
            std::cerr << path << ": cannot be written\n";
            return 1;
        }
    }
    return 0;
}
