package mqtt

import (
	"errors"
	"io"
)

// protocol makes and reads the packets that differ between the versions of MQTT.
type protocol interface {
	name() string
	connect(w io.Writer, login login) error
	subscribe(w io.Writer, id uint16, filter string) error
	unsubscribe(w io.Writer, id uint16, filter string) error
	acknowledge(w io.Writer, id uint16) error
	// read returns a *publication, an answer or ignored.
	read(r io.Reader) (any, error)
}

// These packets are the same in all versions.
var (
	pingPacket       = []byte{0xc0, 0}
	disconnectPacket = []byte{0xe0, 0}
)

// firstFailureCode is the lowest code with which a broker refuses a request.
const firstFailureCode = 0x80

var errLogin = errors.New("the broker refuses the login; check auth")

// login is what a client says when it connects.
type login struct {
	clientID, username, password string
	// clean ends an earlier session, and keeps none after the connection.
	clean bool
}

// publication is a message from the broker.
type publication struct {
	topic               string
	payload             []byte
	id                  uint16
	qos                 byte
	retained, duplicate bool
}

// ignored is a packet that needs no action, such as the reply to a ping.
type ignored struct{}

// answer is the broker's reply to a request, or with the id 0 to the connection.
type answer struct {
	id      uint16
	refusal error

	sessionPresent bool
	// keepAliveSeconds replaces the client's own, unless it is 0.
	keepAliveSeconds uint16
}
