#pragma once

#include <string>
#include <vector>

#include "base/bytes.hpp"

namespace modweave::test {

/// The bytes of a model with two bones. Each sequence has the activity ACT_IDLE.
inline std::string made_up_model(const std::vector<std::string>& includes,
                                 const std::vector<std::string>& sequences = {}) {
    std::string bytes = "IDST" + std::string(408, '\0');
    write_u32(bytes, 4, 2531);
    const auto add_table = [&](std::size_t count_at, std::size_t count, std::size_t record_size) {
        const std::size_t start = bytes.size();
        write_u32(bytes, count_at, count);
        write_u32(bytes, count_at + 4, start);
        bytes.append(count * record_size, '\0');
        return start;
    };
    const auto point = [&](std::size_t record, std::size_t field, const std::string& target) {
        write_u32(bytes, record + field, bytes.size() - record);
        bytes += target + '\0';
    };
    add_table(240, 2, 160);
    std::size_t record = add_table(404, includes.size(), 116);
    for (const std::string& path : includes) {
        point(record, 0, path);
        point(record, 16, std::string(112, 'r'));
        record += 116;
    }
    record = add_table(272, sequences.size(), 764);
    for (const std::string& name : sequences) {
        point(record, 0, name);
        point(record, 4, "ACT_IDLE");
        write_u32(bytes, record + 16, 1);
        record += 764;
    }
    write_u32(bytes, 140, bytes.size());
    return bytes;
}

}  // namespace modweave::test
