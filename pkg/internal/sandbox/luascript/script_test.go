package luascript_test

import (
	"fmt"
	"math/rand"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/luascript"
)

func transform(t *testing.T, text, payload string) (string, error) {
	t.Helper()
	script, err := luascript.Compile(text)
	require.NoError(t, err, text)
	output, err := script.Transform(t.Context(), sandbox.NewDocument([]byte(payload)))
	return string(output), err
}

// assertSameAsPlain compares the values that a chunk returns, as texts.
func assertSameAsPlain(t *testing.T, chunk string) {
	t.Helper()
	text := `local all = {(function(...) ` + chunk + ` end)()} for i = 1, #all do all[i] = tostring(all[i]) end
		return {"=" .. table.concat(all, "|")}`
	plain := lua.NewState()
	defer plain.Close()
	require.NoError(t, plain.DoString(text), chunk)
	got, err := transform(t, text, `{}`)
	if assert.NoError(t, err, chunk) {
		assert.JSONEq(t, fmt.Sprintf("[%q]", plain.CheckTable(-1).RawGetInt(1)), got, chunk)
	}
}

const soundChunks = `local function two() return "a", "b" end return two() .. 1 .. two(), ("x" .. "y") .. "z", #{two(), two()}
	local t, i = {}, 1 t[i], t[i + 1] = "a", "b" t[1], t[2] = t[2], t[1] return t[1], t[2]
	local t = {[1] = "a", ["k" .. 1] = 2, x = {y = {}}} t.x.y[true] = 5 t[5000000] = 1 return t[1], t.k1, t.x.y[true], t[5000000]
	local log = {} local t = setmetatable({}, {__newindex = function(_, k, v) log[k] = v * 2 end, __concat = function() return "c" end}) t[1] = 2 return log[1], t .. "x"
	local function f(...) return select("#", ...), ... end local function g(...) return arg.n end return g(1, 2), f(1, 2)
	local t = {3, 1} table.insert(t, 2) table.insert(t, 1, 9) table.sort(t) return table.concat(t, ", "), table.concat(t, "", 2, 3), table.remove(t)
	local ok, e = pcall(error, {code = 7}) return ok, e.code, pcall(function(a) return a, 2 end, 1)
	return xpcall(function() error({1}) end, function(e) return e[1] + 1 end)
	return string.format("%5.2f %s %d", 1.5, "a", 3), ("ab"):rep(2), ("aB"):upper(), ("abc"):reverse(), math.floor(1.5)
	return os.date("!%Y-%m-%d", 86400), os.date("!*t", 0).year, os.time() > 0, os.clock() >= 0
	return ("a.b"):find(".", 1, true), ("abab"):find("a", -2), ("k=v"):find("(%w)=(%w)")
	return ("f(a(b))c"):match("%b()"), ("say 'hi' x"):match("(['\"])(.-)%1"), ("abc"):match("()b()")
	return ("a b"):gsub("%w", {a = 1}), ("a b"):gsub("%w", string.upper, 1), ("a b"):gsub("(%w) (%w)", "%2%1 %0")
	local r = "" for k, v in ("a=1, b=2"):gmatch("(%w+)=(%w+)") do r = r .. v .. k end return r`

func TestAGuardedScriptMeansTheSameAsInThePlainInterpreter(t *testing.T) {
	t.Parallel()
	for chunk := range strings.Lines(soundChunks) {
		assertSameAsPlain(t, chunk)
	}
}

func TestPatternsMatchAsInThePlainInterpreter(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewSource(1))
	pick := func(options ...string) string { return options[random.Intn(len(options))] }
	for range 500 {
		pattern, text := pick("", "", "^"), ""
		for range 1 + random.Intn(3) {
			item := pick("a", "b", ".", "%d", "%a", "%S", "%p", "%.", "[ab]", "[^a1]", "[a-c%d]", "[%w_-]") + pick("", "", "*", "+", "-", "?")
			pattern += fmt.Sprintf(pick("%s", "%s", "(%s)"), item)
		}
		for range random.Intn(8) {
			text += pick("a", "b", "1", " ", ".", "B", "-")
		}
		assertSameAsPlain(t, fmt.Sprintf(`local s, p = %q, %q return s:gsub(p, "<%%0>"), tostring((s:match(p))), s:find(p)`, text, pattern+pick("", "", "$")))
	}
}

func TestAnEndlessOrEverGrowingScriptFails(t *testing.T) {
	t.Parallel()
	for text := range strings.Lines(`while true do end
		while true do pcall(function() while true do end end) end
		local s = "x" while true do s = s .. s end
		return {("x"):rep(1e12)}
		local t = {} while true do t[#t + 1] = {a = 1} end
		local t = {} while true do local u = {} u[500000] = 1 t[u] = u end
		local t = {} while true do table.insert(t, {[500000] = 1}) end
		local s, t = ("x"):rep(1e6), {} while true do t[#t + 1] = s:upper() end
		local s, t = ("x"):rep(1e6), {} while true do t[#t + 1] = select(2, pcall(assert, false, s)) end
		local s, t = ("x"):rep(1e6), {} for i = 1, 1e4 do t[i] = s end return {table.concat(t)}
		local s = ("x"):rep(1e5) return {s:gsub(".", s)}
		return {string.format(("%999999d"):rep(1e3), 1)}
		return {("a"):rep(50):find(("a*"):rep(50) .. "b")}
		local t = {} t.t = t return t
		local t = {} for i = 1, 100 do t = {t, t} end return t`) {
		_, err := transform(t, text, `{}`)
		assert.Contains(t, []error{sandbox.ErrAllowance, sandbox.ErrTooLarge, sandbox.ErrDeadline, sandbox.ErrMemory}, err, text)
	}
	_, err := transform(t, `local function f() return 1 + f() end return f()`, `{}`)
	assert.Error(t, err)
}

func TestAScriptReachesNothingOutside(t *testing.T) {
	t.Parallel()
	got, err := transform(t, `return {io = io, debug = debug, package = package, require = require, module = module, dofile = dofile,
		loadfile = loadfile, load = load, loadstring = loadstring, getfenv = getfenv, channel = channel, coroutine = coroutine,
		collectgarbage = collectgarbage, dump = string.dump, execute = os.execute, exit = os.exit, getenv = os.getenv, setenv = os.setenv,
		remove = os.remove, rename = os.rename, tmpname = os.tmpname, arguments = select("#", ...)}`, `{}`)
	require.NoError(t, err)
	assert.JSONEq(t, `{"arguments":0}`, got)
}

func TestNothingIsKeptBetweenEvents(t *testing.T) {
	t.Parallel()
	script, err := luascript.Compile(`local fresh = not (seen or string.seen or getmetatable("").mark)
		seen, string.seen, getmetatable("").mark = true, true, true return fresh`)
	require.NoError(t, err)
	for range 3 {
		fresh, err := script.Test(t.Context(), sandbox.NewDocument([]byte(`{}`)))
		require.NoError(t, err)
		assert.True(t, fresh)
	}
}

const failingChunks = `error(event.secret)
	error("invalid token " .. event.secret)
	assert(false, "attempt to use " .. event.secret)
	error(select(2, pcall(error, "bad argument " .. event.secret, 0)))
	xpcall(error, function() error("invalid " .. event.secret) end)
	return event.none[event.secret]
	return event.none .. event.secret
	event.none[event.secret] = 1`

func TestAFailureGivesTheLineAndDoesNotQuoteThePayload(t *testing.T) {
	t.Parallel()
	for text := range strings.Lines(failingChunks) {
		_, err := transform(t, "\n"+text, `{"secret":"hunter2"}`)
		require.ErrorContains(t, err, "line 2", text)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestTheInterpretersOwnMessageIsShownAfterAnErrorThatWasCaught(t *testing.T) {
	t.Parallel()
	_, err := transform(t, `assert(true) pcall(error, "caught") return event.none()`, `{}`)
	assert.EqualError(t, err, "failed in line 1: attempt to call a non-function object")
}

func TestAScriptGivesTheSameWithOnlyTheFieldsThatItNamesDecoded(t *testing.T) {
	t.Parallel()
	document := sandbox.NewDocument([]byte(`{"a":{"b":{"c":1},"l":[1,{"x":2}],"s":"text","n":null},"z":3}`))
	for _, text := range []string{
		`return {event.a.b.c, event.a["s"]:upper(), event.a.none, event.a.n}`,
		`return {event.a.l[2].x, #event.a.l, event.a.l["0"]}`,
		`local key = "z"; return {event[key], event.a.b}`,
		`event.a.b.d = event.z; return event.a`,
		`event.a.new = {}; event.a.new.x = event.z; return {event.a.new.x}`,
		`local a = event.a; return {a.s, event.a.b.c}`,
		`return {_G.event.z, _G["ev" .. "ent"].a.s}`,
		`return {_G["ma" .. "th"].floor(event.z / 2)}`,
		`local function f() return event end; return {f().z, event.a.s}`,
		`function event.a.f() return 1 end; return {event.a.f(), event.a.l.x}`,
	} {
		script, err := luascript.Compile(text)
		require.NoError(t, err)
		whole, err := luascript.CompileUnguarded(text)
		require.NoError(t, err)
		want, err := whole.Transform(t.Context(), document)
		require.NoError(t, err, text)
		got, err := script.Transform(t.Context(), document)
		require.NoError(t, err, text)
		assert.JSONEq(t, string(want), string(got), text)
	}
}
