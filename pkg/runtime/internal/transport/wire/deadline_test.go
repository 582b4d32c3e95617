package wire

import (
	"math/rand/v2"
	"net"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestALazyDeadlineIsNeverEarlyAndAtMostAHundredthLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		defer near.Close()
		conn, r, one := &lazyConn{Conn: near}, rand.New(rand.NewPCG(1, 2)), make([]byte, 1)
		for range 500 {
			timeout := []time.Duration{0, time.Second, time.Minute, time.Hour}[r.IntN(4)]
			wait, answer := conn.Read, far.Write
			if r.IntN(2) == 0 {
				wait, answer = conn.Write, far.Read
			}
			time.Sleep(time.Duration(r.IntN(1000)) * time.Millisecond)
			start := time.Now()
			deadline, answerAfter := start.Add(timeout), timeout/100
			if timeout == 0 {
				deadline, answerAfter = time.Time{}, 2*time.Hour
			}
			require.NoError(t, conn.SetDeadline(deadline))
			if timeout == 0 || r.IntN(2) == 0 {
				time.AfterFunc(answerAfter, func() { _, _ = answer(make([]byte, 1)) })
				_, err := wait(one)
				require.NoError(t, err)
				continue
			}
			_, err := wait(one)
			require.ErrorIs(t, err, os.ErrDeadlineExceeded)
			require.WithinRange(t, time.Now(), deadline, deadline.Add(min(timeout/100, time.Second)))
		}
	})
}
