package number_test

import (
	"encoding/json"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
)

func parse(t *testing.T, text string) any {
	t.Helper()
	value, isNumber := number.Parse(text)
	require.True(t, isNumber, text)
	return value
}

func TestEachNumberHasOneForm(t *testing.T) {
	for text, want := range map[string]any{
		"10": 10.0, "1e1": 10.0, "+10.000000000000000000": 10.0, "0.30000000000000004": 0.30000000000000004, "1e-999999999": 0.0,
		"9007199254740991": 9007199254740991.0, "9007199254740993": 9007199254740993, "1e18": 1_000_000_000_000_000_000,
		"9999999999999999999.0": json.Number("9999999999999999999"), "0.10000000000000000001": json.Number("0.10000000000000000001"),
	} {
		assert.Equal(t, want, parse(t, text), text)
	}
	for _, text := range []string{"", "n/a", "12,5", "NaN", "-Inf", "infinity", "0x1p4", "1_000", "1/2", "1e999999999", "null", "true"} {
		_, isNumber := number.Parse(text)
		assert.False(t, isNumber, text)
	}
}

func TestANumberOfAnyLengthDiffersFromItsNeighbourByOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		digits := []byte{byte('1' + random.IntN(9))}
		for range random.IntN(40) {
			digits = append(digits, byte('0'+random.IntN(10)))
		}
		text := strings.Repeat("-", random.IntN(2)) + string(digits)
		whole, _ := new(big.Int).SetString(text, 10)
		a, b := parse(t, text), parse(t, whole.Add(whole, big.NewInt(1)).String())

		require.Equal(t, text, number.Format(a))
		order, _ := number.Compare(a, b)
		require.Equal(t, -1, order, text)
		next, _ := number.Operations["+"].Apply(a, 1.0)
		require.Equal(t, b, next, text)
		decoded, err := number.Decode([]byte(`{"a":[` + text + `]}`))
		require.NoError(t, err)
		require.Equal(t, map[string]any{"a": []any{a}}, decoded)
	}
}

func TestDigitsInTextAreNoLongNumber(t *testing.T) {
	assert.False(t, number.MayBeIn([]byte(`{"ts":"1712345678.123456789","sha":"a12345678901234567","n":123456789012345}`)))
	assert.True(t, number.MayBeIn([]byte(`{"n": -1.2345678901234567}`)))
}

func TestAWholePowerIsExact(t *testing.T) {
	for _, c := range [][3]string{
		{"1234567890123456789", "1", "1234567890123456789"}, {"3", "40", "12157665459056928801"}, {"0.5", "-63", "9223372036854775808"},
		{"4e30", "0.5", "2000000000000000"}, {"1.00000000000000000001", "1e15", "1"},
	} {
		result, _ := number.Operations["**"].Apply(parse(t, c[0]), parse(t, c[1]))
		assert.Equal(t, c[2], number.Format(result), c)
	}
}

func TestRoundingKeepsTheWholePart(t *testing.T) {
	for function, want := range map[string][2]string{"int": {"2", "2"}, "floor": {"2", "3"}, "ceil": {"3", "2"}, "round": {"3", "3"}} {
		assert.Equal(t, "900719925474099"+want[0], number.Round(function, parse(t, "9007199254740992.5")).String(), function)
		assert.Equal(t, "-900719925474099"+want[1], number.Round(function, parse(t, "-9007199254740992.5")).String(), function)
	}
}
