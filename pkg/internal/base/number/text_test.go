package number

import (
	"fmt"
	"math/big"
	"math/rand"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNumbersCompareAsFractionsDo(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewSource(1))
	pick := func(options ...string) string { return options[random.Intn(len(options))] }
	number := func() (Text, *big.Rat) {
		text := pick("", "-") + pick("0", "1", "10", "100", "12", "9007199254740992", "9007199254740993") +
			pick("", "", ".0", ".1", ".10", ".01", ".2") + pick("", "", "e1", "E+2", "e-1", "e-02")
		exact, _ := new(big.Rat).SetString(text)
		return Text(text), exact
	}
	for range 5000 {
		a, x := number()
		b, y := number()
		require.Equal(t, x.Cmp(y), a.Compare(b), "%s and %s", a, b)
		require.Equal(t, x.Cmp(y) == 0, a.Key() == b.Key(), "%s and %s", a, b)
		if require.Equal(t, x.IsInt(), a.Integer() != nil, a); x.IsInt() {
			require.Equal(t, x.Num().String(), fmt.Sprintf("%d", a))
		}
	}
}

func TestAHugeExponentIsNotWrittenOut(t *testing.T) {
	t.Parallel()
	huge := Text("1e99999999999999999999")
	assert.Nil(t, huge.Integer())
	assert.Equal(t, 1, huge.Compare("1e400"))
	assert.False(t, huge.FitsFloat())
}
