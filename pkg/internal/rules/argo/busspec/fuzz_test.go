package busspec

import (
	"math/big"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzASizeIsItsDigitsTimesItsUnit(f *testing.F) {
	for _, seed := range []string{"1", "-1", "1MB", "8gi", "1x", "9000000000000TB"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		size, err := parseSize(text)
		if err != nil {
			return
		}
		digits, err := strconv.ParseInt(strings.TrimRightFunc(text, func(r rune) bool { return r > '9' }), 10, 64)
		require.NoError(t, err)
		if digits == 0 {
			require.Zero(t, size)
			return
		}
		unit, err := parseSize("1" + strings.TrimLeft(text, "-0123456789"))
		require.NoError(t, err)
		require.Equal(t, new(big.Int).Mul(big.NewInt(digits), big.NewInt(int64(unit))).String(), strconv.FormatInt(int64(size), 10))
	})
}

func FuzzTheServersReadAStreamConfigAsTheOperatorDid(f *testing.F) {
	for _, seed := range []string{"", "maxage: 1m\r\nMAXBYTES: 1GB", "maxMsgs: 9223372036854775807\nduplicates: 200h", "{replicas: 5, retention: 2, discard: 1}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		checked, err := ParseStream(text)
		if err != nil {
			return
		}
		checked, _ = complete(checked, 3, defaultReplay)
		served, err := ParseStream(checked.String())
		require.NoError(t, err)
		require.Equal(t, checked, served)
	})
}
