// A Lua interpreter. It stands for the programs that rivet was not tuned on, so keep it that way.
// debian: librust-lua52-sys-dev
// sources: /usr/share/cargo/registry/lua52-sys-0.1.2/lua/src/!(lua|luac).c
// flags: -I/usr/share/cargo/registry/lua52-sys-0.1.2/lua/src
#include "bench.h"
#include <lauxlib.h>
#include <lualib.h>

static const char program[] =
    "local function queens(n, row, columns, rising, falling)\n"
    "  if row > n then return 1 end\n"
    "  local count = 0\n"
    "  for c = 1, n do\n"
    "    if not (columns[c] or rising[row + c] or falling[row - c]) then\n"
    "      columns[c], rising[row + c], falling[row - c] = true, true, true\n"
    "      count = count + queens(n, row + 1, columns, rising, falling)\n"
    "      columns[c], rising[row + c], falling[row - c] = false, false, false\n"
    "    end\n"
    "  end\n"
    "  return count\n"
    "end\n"
    "function round(r)\n"
    "  local words = {}\n"
    "  local numbers = coroutine.wrap(function()\n"
    "    for i = 1, 500 do coroutine.yield(i * (r + 7) % 1009) end\n"
    "  end)\n"
    "  for n in numbers do words[#words + 1] = string.format('%x-%d', n, n % 13) end\n"
    "  table.sort(words)\n"
    "  local text, changes = table.concat(words, ' '):gsub('(%x+)%-(1%d?)', '%2:%1')\n"
    "  return text .. changes .. queens(7, 1, {}, {}, {})\n"
    "end\n";

int main(int argc, char **argv) {
  int scale = get_scale(argc, argv, 100);
  lua_State *lua = luaL_newstate();
  luaL_openlibs(lua);
  CHECK(luaL_dostring(lua, program) == LUA_OK);
  for (int round = 0; round < scale; round++) {
    lua_getglobal(lua, "round");
    lua_pushinteger(lua, round);
    CHECK(lua_pcall(lua, 1, 1, 0) == LUA_OK);
    size_t size;
    const char *result = lua_tolstring(lua, -1, &size);
    mix_bytes(result, size);
    lua_pop(lua, 1);
  }
  lua_close(lua);
  return report("lua");
}
