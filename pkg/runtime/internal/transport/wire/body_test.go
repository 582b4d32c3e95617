package wire

import (
	"bytes"
	"io"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/require"
)

func FuzzABodyIsReadWholeOrRefusedAtItsLimit(f *testing.F) {
	for _, isKnown := range []bool{false, true} {
		for _, size := range []uint16{0, 4096, 9999, 10_000, 10_001, 60_000} {
			f.Add(size, uint16(10_000), isKnown, uint8(size))
		}
	}
	f.Fuzz(func(t *testing.T, size, limit uint16, isKnown bool, manner uint8) {
		sent := bytes.Repeat([]byte("0123456"), int(size))[:size]
		source := bytes.NewReader(sent)
		manners := []func(io.Reader) io.Reader{iotest.HalfReader, iotest.OneByteReader, iotest.DataErrReader}
		body, reserved := Body{reader: manners[int(manner)%len(manners)](source), length: -1}, 0
		if isKnown {
			body.length = len(sent)
		}
		got, err := body.Read(int(limit), func(size int) bool {
			reserved += size
			return true
		})

		require.LessOrEqual(t, reserved, int(limit)+1)
		if size <= limit {
			require.NoError(t, err)
			require.Equal(t, string(sent), string(got))
			require.GreaterOrEqual(t, reserved, len(got))
			return
		}
		require.ErrorIs(t, err, ErrTooLarge)
		if isKnown {
			require.Equal(t, len(sent), source.Len(), "nothing is read")
		}
	})
}
