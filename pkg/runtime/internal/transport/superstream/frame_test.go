package superstream

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"net"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

func TestAFramePastTheLimitIsRefusedBeforeItsContentIsRead(t *testing.T) {
	stream := bytes.NewReader(frameOf(heartbeat, make(fields, maxIncoming-3)))
	_, err := readFrame(stream)
	require.ErrorIs(t, err, errNotStreams)
	assert.Equal(t, maxIncoming+1, stream.Len())

	_, err = readFrame(bytes.NewReader(frameOf(heartbeat, make(fields, maxIncoming-4))))
	require.NoError(t, err)
}

func TestAMessagePastTheBrokersFrameSizeIsRefusedBeforeItIsSent(t *testing.T) {
	b := newBatch(&connection{frameSize: 1024})
	err := b.add(0, make([]byte, 1024-publishOverhead+1))
	require.ErrorIs(t, err, wire.ErrTooLarge)
	require.ErrorContains(t, err, "stream.frame_max leaves room for 999")

	require.NoError(t, b.add(0, make([]byte, 1024-publishOverhead)))
	assert.Len(t, b.frames, 1024)
}

func TestAListOfConfirmationsThatEndsBeforeItsCountIsRefused(t *testing.T) {
	require.ErrorIs(t, answer(t, &connection{}, publishConfirm, fields{0, 0}), errNotStreams)
}

func FuzzAFrameIsWhatItsSizeCoversAndNoMore(f *testing.F) {
	confirmation := frameOf(publishConfirm, fields{0}.uint32(1).uint64(1))
	for _, seed := range [][]byte{
		slices.Concat(confirmation, frameOf(heartbeat, nil)), confirmation[:9], fields{}.uint32(3), []byte("HTTP/1.1 400 Bad Request\r\n"),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, sent []byte) {
		stream := bytes.NewReader(sent)
		got, err := readFrame(stream)
		if len(sent) < 8 {
			require.Error(t, err)
			return
		}
		size := int64(binary.BigEndian.Uint32(sent))
		if size < 4 || size > min(maxIncoming, int64(len(sent)-4)) {
			require.Error(t, err)
			return
		}
		require.NoError(t, err)
		again := frameOf(got.key, got.rest)
		copy(again[6:8], sent[6:8]) // The version is not kept.
		require.Equal(t, sent[:len(sent)-stream.Len()], again)
	})
}

// messagesIn reads a list of confirmations or errors with the standard library, and returns the messages that it names.
func messagesIn(content []byte, isError bool) (named map[messageID]bool, err error) {
	var head struct {
		Publisher uint8
		Count     uint32
	}
	list := bytes.NewReader(content)
	named, err = map[messageID]bool{}, binary.Read(list, binary.BigEndian, &head)
	for ; err == nil && head.Count > 0; head.Count-- {
		id := messageID{publisher: head.Publisher}
		if err = binary.Read(list, binary.BigEndian, &id.sequence); err == nil && isError {
			err = binary.Read(list, binary.BigEndian, new(uint16))
		}
		if err == nil {
			named[id] = true
		}
	}
	return named, err
}

func FuzzABatchEndsOnlyAsTheBrokerSays(f *testing.F) {
	f.Add(false, []byte(fields{0}.uint32(2).uint64(2).uint64(1)))
	f.Add(false, []byte(fields{0}.uint32(2).uint64(1).uint64(1)))
	f.Add(false, []byte(fields{1}.uint32(math.MaxUint32).uint64(3)))
	f.Add(true, []byte(fields{1}.uint32(1).uint64(3).uint16(18)))
	f.Add(true, []byte(fields{0}.uint32(1).uint64(1)))
	f.Fuzz(func(t *testing.T, isError bool, content []byte) {
		c, key := &connection{frameSize: 1024}, publishConfirm
		if isError {
			key = publishError
		}
		batches := []*batch{entered(t, c, 0, 0), entered(t, c, 1)}
		err := c.confirms.settle(&frame{key: key, rest: content})

		named, malformed := messagesIn(content, isError)
		require.Equal(t, malformed != nil, err != nil)
		for _, b := range batches {
			answered := 0
			for _, id := range b.messages {
				require.Equal(t, named[id], c.confirms.open[id] == nil)
				if named[id] {
					answered++
				}
			}
			switch {
			case isError && answered > 0:
				require.Len(t, b.outcome, 1)
				require.Error(t, <-b.outcome)
			case answered == len(b.messages):
				require.Len(t, b.outcome, 1)
				require.NoError(t, <-b.outcome)
			default:
				require.Empty(t, b.outcome)
			}
		}
	})
}

// welcome is what a broker answers to each frame of a good handshake.
func welcome() [][]byte {
	agree := func(key command, correlation uint32) []byte {
		return frameOf(key|answerBit, fields{}.uint32(correlation).uint16(success))
	}
	return [][]byte{
		agree(peerProperties, 1), agree(saslHandshake, 2),
		slices.Concat(agree(saslAuthenticate, 3), frameOf(tune, fields{}.uint32(1<<20).uint32(60))),
		nil, agree(open, 4),
	}
}

// shakeHands plays a broker that gives the answers in turn, and is then silent. It must run in a bubble.
func shakeHands(t *testing.T, answers [][]byte) (*connection, error) {
	near, far := net.Pipe()
	go func() {
		defer far.Close()
		for _, answer := range answers {
			if _, err := readFrame(far); err != nil {
				return
			}
			if len(answer) > 0 {
				_, _ = far.Write(answer)
			}
		}
		_, _ = io.Copy(io.Discard, far)
	}()
	c := newConnection(t.Context(), near, time.Second)
	defer c.close(nil)
	return c, c.handshake(routes.StreamBroker{Username: "u", Password: "p", Vhost: "/"})
}

func TestTheFrameSizeIsTheBrokersUpToOurOwnLimit(t *testing.T) {
	for proposed, want := range map[uint32]int{4096: 4096, 0: maxFrame, math.MaxUint32: maxFrame} {
		synctest.Test(t, func(t *testing.T) {
			answers := welcome()
			answers[2] = slices.Concat(answers[2][:14], frameOf(tune, fields{}.uint32(proposed).uint32(60)))
			c, err := shakeHands(t, answers)
			require.NoError(t, err)
			assert.Equal(t, want, c.frameSize)
		})
	}
}

func FuzzAHandshakeEndsAndSucceedsOnlyWithEachAgreement(f *testing.F) {
	for step, answer := range welcome() {
		f.Add(uint8(step), answer)
		f.Add(uint8(step), slices.Concat(frameOf(metadataUpdate, fields{}.uint16(6).string("canary")), answer))
	}
	f.Add(uint8(2), frameOf(saslAuthenticate|answerBit, fields{}.uint32(3).uint16(8).string("canary")))
	f.Add(uint8(4), frameOf(closing, fields{}.uint32(1).uint16(12).string("canary")))
	f.Fuzz(func(t *testing.T, step uint8, replacement []byte) {
		synctest.Test(t, func(t *testing.T) {
			answers := welcome()
			step := int(step) % len(answers)
			proper := answers[step]
			answers[step] = replacement
			c, err := shakeHands(t, answers)
			if err != nil {
				require.NotEqual(t, string(proper), string(replacement))
				require.NotContains(t, causeOf(err), "canary")
				return
			}
			require.True(t, 0 < c.frameSize && c.frameSize <= maxFrame)
			if proper != nil {
				require.Contains(t, string(replacement), string(proper[4:6]), "the answer's key")
				require.Contains(t, string(replacement), string(proper[8:14]), "its correlation and its code")
			}
		})
	})
}
