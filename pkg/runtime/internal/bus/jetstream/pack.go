package jetstream

import (
	"context"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/compress/s2"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

// A message of a store is one event, or a pack of those that arrived together. Later releases must read both.
const (
	// packVersion is a pack's first byte, and no event's. Each event follows after its length as a varint.
	packVersion = 2
	// compressedVersion is followed by a whole pack as an S2 block.
	compressedVersion = 3
	// packedInfix sets a pack's subject apart, before openSuffix.
	packedInfix = ".packed"

	maxPackEvents, maxPackBytes = 256, 256 << 10
)

// packedSize is at least what an event adds to a pack.
func packedSize(event []byte) int { return len(event) + binary.MaxVarintLen32 }

func appendPack(body []byte, events [][]byte) []byte {
	body = append(body, packVersion)
	for _, event := range events {
		body = append(binary.AppendUvarint(body, uint64(len(event))), event...)
	}
	return body
}

// compressPack returns the shorter form of a pack, which may be in spare. A pack's events repeat each other's attributes
// and structure, and each byte saved is one less to encrypt three times, to sync and to replicate.
func compressPack(pack []byte, spare *envelope.Buffer) []byte {
	room := 1 + s2.MaxEncodedLen(len(pack))
	spare.Bytes = append(slices.Grow(spare.Bytes, room), compressedVersion)
	if size := 1 + len(s2.Encode(spare.Bytes[1:room], pack)); size < len(pack)*7/8 {
		return spare.Bytes[:size]
	}
	return pack
}

// unpack undoes compressPack and appendPack.
// A message that is no whole pack counts as one event, so that it is failed and not passed over.
func unpack(body []byte) (events [][]byte, isPack bool) {
	if len(body) > 0 && body[0] == compressedVersion {
		size, err := s2.DecodedLen(body[1:])
		if err != nil || size > 1+maxPackBytes {
			return nil, false
		}
		if body, err = s2.Decode(nil, body[1:]); err != nil {
			return nil, false
		}
	}
	if len(body) == 0 || body[0] != packVersion {
		return nil, false
	}
	for rest := body[1:]; len(rest) > 0; {
		length, size := binary.Uvarint(rest)
		if size <= 0 || length > uint64(len(rest)-size) || len(events) == maxPackEvents { //nolint:gosec // Uvarint has read no more than there is.
			return nil, false
		}
		events, rest = append(events, rest[size:][:length:length]), rest[size:][length:]
	}
	return events, len(events) > 0
}

// appendPacked adds a record for each event of a pack.
func appendPacked(records []*bus.Record, offset int64, stored time.Time, events [][]byte) []*bus.Record {
	all, memos := make([]bus.Record, len(events)), make([]bus.Memo, len(events))
	for i, body := range events {
		all[i] = bus.Record{Offset: offset, Stored: stored, Index: int32(i), Later: int32(len(events) - 1 - i), Body: body, Memo: &memos[i]} //nolint:gosec // A pack is short.
		records = append(records, &all[i])
	}
	return records
}

// packedAhead counts the events that a reader's unread packs have beyond one each, before the sequence end.
// Each message is counted once, however long the reader lags.
type packedAhead struct {
	end   uint64
	extra int64
}

// remove takes out one such event, which has been fetched.
func (p *packedAhead) remove(sequence uint64) {
	if sequence < p.end && p.extra > 0 {
		p.extra--
	}
}

// count reads the headers of the messages that are not counted yet, up to end. It stops after a while, and the next call goes on.
func (p *packedAhead) count(ctx context.Context, stream jetstream.Stream, end uint64, timing bus.Timing) {
	if p.end >= end {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, timing.Request/4)
	defer cancel()
	_ = scanHeaders(ctx, stream, consumerConfig("", nil, p.end), end-p.end, timing, func(message jetstream.Msg) {
		if metadata, err := message.Metadata(); err == nil && metadata.Sequence.Stream >= p.end && metadata.Sequence.Stream < end {
			p.end, p.extra = metadata.Sequence.Stream+1, p.extra+eventsIn(message.Headers())-1
		}
	})
}

// packID ends a pack's message id in the number of its events, so that a backlog can be counted from headers alone.
func packID(id string, events int) string { return id + "+" + strconv.Itoa(events) }

func eventsIn(header nats.Header) int64 {
	_, count, _ := strings.Cut(header.Get(nats.MsgIdHdr), "+")
	events, _ := strconv.ParseInt(count, 10, 32) // A single event has no number.
	return min(max(events, 1), maxPackEvents)
}
