package superstream

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// command is a frame's key in RabbitMQ's stream protocol. An answer has its request's, with the top bit set.
type command uint16

const (
	declarePublisher command = 1
	publish          command = 2
	publishConfirm   command = 3
	publishError     command = 4
	metadataUpdate   command = 16
	peerProperties   command = 17
	saslHandshake    command = 18
	saslAuthenticate command = 19
	tune             command = 20
	open             command = 21
	closing          command = 22
	heartbeat        command = 23
	answerBit        command = 0x8000
)

// maxIncoming is above the longest list of confirmations that maxUnconfirmed allows.
const maxIncoming = 1 << 20

var errNotStreams = errors.New("its answer is not in RabbitMQ's stream protocol; check the scheme, and that the port is the stream plugin's")

// fields is the content of a frame that is being written. Its numbers are big-endian.
type fields []byte

func (f fields) uint16(n uint16) fields { return binary.BigEndian.AppendUint16(f, n) }
func (f fields) uint32(n uint32) fields { return binary.BigEndian.AppendUint32(f, n) }
func (f fields) uint64(n uint64) fields { return binary.BigEndian.AppendUint64(f, n) }

//nolint:gosec // Names have at most 255 bytes.
func (f fields) string(s string) fields { return append(f.uint16(uint16(len(s))), s...) }

//nolint:gosec // Messages are held to the frame size.
func (f fields) bytes(b []byte) fields { return append(f.uint32(uint32(len(b))), b...) }

// header begins a frame whose content has the given size.
func (f fields) header(key command, size int) fields {
	const version = 1
	return f.uint32(uint32(4 + size)).uint16(uint16(key)).uint16(version) //nolint:gosec // As above.
}

func frameOf(key command, content fields) []byte {
	return append(fields{}.header(key, len(content)), content...)
}

// frame is one that has been read. Past its end it yields zeros, and is marked as short.
type frame struct {
	key     command
	rest    []byte
	isShort bool
}

func readFrame(r io.Reader) (*frame, error) {
	var prefix [4]byte
	if _, err := io.ReadFull(r, prefix[:]); err != nil {
		return nil, err
	}
	size := binary.BigEndian.Uint32(prefix[:])
	if size < 4 || size > maxIncoming {
		return nil, errNotStreams
	}
	content := make([]byte, size)
	_, err := io.ReadFull(r, content)
	return &frame{key: command(binary.BigEndian.Uint16(content)), rest: content[4:]}, err
}

func (f *frame) take(size int) []byte {
	if size > len(f.rest) {
		f.rest, f.isShort = nil, true
		return make([]byte, size)
	}
	taken := f.rest[:size]
	f.rest = f.rest[size:]
	return taken
}

func (f *frame) uint16() uint16 { return binary.BigEndian.Uint16(f.take(2)) }
func (f *frame) uint32() uint32 { return binary.BigEndian.Uint32(f.take(4)) }
func (f *frame) uint64() uint64 { return binary.BigEndian.Uint64(f.take(8)) }
func (f *frame) string() string { return string(f.take(int(f.uint16()))) }

// refusal is a response code other than success.
type refusal uint16

const success = 1

func (r refusal) Error() string {
	switch r {
	case 2:
		return "it does not exist on the broker"
	case 6, 18:
		return "it is not available on the broker"
	case 7:
		return "it does not allow the mechanism PLAIN"
	case 8, 9:
		return "it refused the username and password"
	case 11:
		return "it admits this user only from its own host; use another"
	case 12:
		return "it refused the vhost; check that it exists, and the user's permissions in it"
	case 16:
		return "the user may not write to it; check the user's permissions in the vhost"
	}
	return fmt.Sprintf("the stream protocol's error %d", uint16(r))
}
