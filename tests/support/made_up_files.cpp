#include "support/made_up_files.hpp"

#include <gtest/gtest.h>

#include "base/bytes.hpp"

namespace modweave::test {

namespace {

std::string four_bytes(std::size_t number) {
    std::string bytes(4, '\0');
    write_u32(bytes, 0, static_cast<std::uint32_t>(number));
    return bytes;
}

}  // namespace

std::string made_up_pack(const Scratch::Files& files) {
    std::string data;
    std::string directory;
    for (const auto& [name, text] : files) {
        directory.append(four_bytes(name.size()))
            .append(name)
            .append(four_bytes(data.size()))
            .append(four_bytes(text.size()));
        data += text;
    }
    return data + directory + four_bytes(files.size()) + four_bytes(data.size()) + '\0';
}

std::string made_up_map(const std::string& entities, const std::string& geometry) {
    constexpr std::size_t header_size = 1036;
    const std::size_t padded = (geometry.size() + 3) / 4 * 4;
    std::string map = "VBSP" + four_bytes(17) + four_bytes(header_size + padded) +
                      four_bytes(entities.size() + 1) + std::string(8, '\0') + four_bytes(header_size) +
                      four_bytes(geometry.size());
    map.resize(header_size);
    map += geometry;
    map.resize(header_size + padded);
    return map + entities + '\0';
}

std::string row(int number, const std::string& text, const std::string& link, const std::string& action) {
    std::string line;
    for (const std::string& cell : {std::to_string(number), text, text, link, std::string(), action})
        line += cell.empty() ? "{\t}" : "{\t" + cell + "\t}";
    return line + "{\t}{\t}{\t}{\t}{\t}{\t}{\t}\r\n";
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    const std::size_t at = text.find(old);
    EXPECT_NE(at, std::string::npos) << old;
    return at == std::string::npos ? text : text.replace(at, old.size(), with);
}

}  // namespace modweave::test
