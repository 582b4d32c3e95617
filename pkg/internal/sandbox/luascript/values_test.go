package luascript_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// assertResults takes lines of the form "script => JSON", and compares texts, so that each digit counts.
func assertResults(t *testing.T, payload, lines string) {
	t.Helper()
	for line := range strings.Lines(lines) {
		text, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
		got, err := transform(t, "local e = event "+text, payload)
		if assert.NoError(t, err, text) {
			assert.Equal(t, want, got, text)
		}
	}
}

func TestANullIsNilToTheScriptAndStaysUntilItIsAssigned(t *testing.T) {
	t.Parallel()
	assertResults(t, `{"a":null,"b":1}`, `return {e.a == nil, not e.a, e.a or "d", type(e.a), (next(e))} => [true,true,"d","nil","b"]
		e.c = 2 return e => {"a":null,"b":1,"c":2}
		e.a = 2 return e => {"a":2,"b":1}
		e.a = nil return e => {"b":1}
		local k = "a" e[k] = nil e.b = nil return e => {}
		return {moved = e} => {"moved":{"a":null,"b":1}}
		e[1] = true return e => {"1":true,"a":null,"b":1}`)
}

func TestListsKeepTheirShape(t *testing.T) {
	t.Parallel()
	assertResults(t, `{"gaps":[3,null,1,null],"empty":[],"one":[1],"grid":[[1,2],[]]}`,
		`local seen = {} for i, v in ipairs(e.gaps) do seen[#seen + 1] = i .. "=" .. v end return seen => ["1=3","3=1"]
		return {e.gaps[2] == nil, e.gaps[3], table.concat(e.gaps, "-"), e.grid[1][2], #e.empty} => [true,1,"3-1",2,0]
		table.insert(e.gaps, 5) return e.gaps => [3,null,1,null,5]
		table.insert(e.gaps, 1, 5) return e.gaps => [5,3,null,1,null]
		table.remove(e.gaps, 1) return e.gaps => [null,1,null]
		table.remove(e.gaps) return e.gaps => [3,null,1]
		table.sort(e.gaps) return e.gaps => [1,3,null,null]
		table.remove(e.one) table.insert(e.empty, 1) return {e.one, e.empty, e.grid} => [[],[1],[[1,2],[]]]
		e.empty.k = 1 return e.empty => {"k":1}
		return {{}, setmetatable({}, {__is_array = true}), {[2] = 1}} => [{},[],[null,1]]`)
}

func TestANumberKeepsItsDigits(t *testing.T) {
	t.Parallel()
	assertResults(t, `{"id":1234567890123456789,"next":1234567890123456790,"round":4611686018427387904,"fine":0.123456789012345678901,"t":1700000000.25,"v":1.10}`,
		`return {e.id, e.fine, -e.id, 9007199254740993} => [1234567890123456789,0.123456789012345678901,-1234567890123456789,9007199254740993]
		return {e.id == e.next, e.id ~= e.next, e.id < e.next, e.id >= e.next, e.id > 5, 5.5 <= e.id, e.id < math.huge} => [false,true,true,false,true,true,true]
		return {e.id == 1234567890123456789, e.id == 1234567890123456788, e.round == 2^62, e.round + 1 == e.round, e.id == "a"} => [true,false,true,false,false]
		return {"a" .. e.id, tostring(e.id), e.t .. "", tostring(e.t), type(e.id)} => ["a1234567890123456789","1234567890123456789","1700000000.25","1700000000.25","number"]
		return {string.format("%d %s %.2f %i", e.id, e.t, e.fine, 3), string.sub(e.id, -3), table.concat({e.id, e.t}, " ")} => ["1234567890123456789 1700000000.25 0.12 3","789","1234567890123456789 1700000000.25"]
		return {(("x"):gsub("x", e.id)), (("x"):gsub("x", {x = e.id}))} => ["1234567890123456789","1234567890123456789"]
		return {e.id + 1, e.next - e.id, e.id % 10, e.next / 10, e.id * 10, math.floor(e.id / 1e9), e.fine * 0} => [1234567890123456790,1,9,123456789012345679,12345678901234567890,1234567890,0]
		return {math.floor(e.id), math.max(e.id, e.next, 1), math.min(e.id, 2), math.abs(-e.id), math.fmod(e.id, 10)} => [1234567890123456789,1234567890123456790,2,1234567890123456789,9]
		return {tonumber(e.id), tonumber("1234567890123456789") == e.id, tonumber("12"), tonumber("ff", 16)} => [1234567890123456789,true,12,255]
		local t = {[e.id] = "a"} return {t[1234567890123456789], t[e.next] == nil, t} => ["a",true,{"1234567890123456789":"a"}]
		local t = {e.next, 1, e.id} table.sort(t) return t => [1,1234567890123456789,1234567890123456790]
		return {math.floor(1234567890999999999 / 1e9), math.floor(e.next / 3), math.ceil(e.id + 0.5), e.id ^ 1, e.id + "1"} => [1234567890,411522630041152263,1234567890123456790,1234567890123456789,1234567890123456790]
		return {-e.id % 10, e.id % -10, math.fmod(-e.id, 10), e.fine + 1, e.id / 0 == 1 / 0} => [1,-1,-9,1.123456789012345678901,true]
		for i = 1, 1e18 do if i == 2 then return {i} end end => [2]
		e.id, e.next, e.round, e.fine, e.t = nil, nil, nil, nil, e.v == 1.1 return e => {"t":true,"v":1.10}`)
}
