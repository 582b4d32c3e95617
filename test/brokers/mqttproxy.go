package brokers

import (
	"bufio"
	"encoding/binary"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/websocket"
)

// MQTTFaults is how a proxy makes Mosquitto act like another broker.
type MQTTFaults struct {
	// MaxLevel, if set, is the newest protocol level that is accepted: 4 for MQTT 3.1.1, and 3 for 3.1.
	MaxLevel byte
	// HangsUp leaves out the answer to a newer level.
	HangsUp bool
	// DropsFirst closes the first connection, as a load balancer does while its broker starts.
	DropsFirst bool
	// The messages from number OmitFrom to before OmitUntil, counted from 0, do not reach the client.
	OmitFrom, OmitUntil int
}

// MQTTProxy stands between a Mosquitto and clients that only subscribe.
type MQTTProxy struct {
	URL, WebSocketURL string

	broker                    string
	faults                    MQTTFaults
	accepted, pings, messages atomic.Int64
}

// Proxy starts a proxy on loopback.
func (s *MosquittoServer) Proxy(t testing.TB, faults MQTTFaults) *MQTTProxy {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	p := &MQTTProxy{URL: "tcp://" + listener.Addr().String(), broker: s.Address, faults: faults}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go p.serve(t, client)
		}
	}()
	web := httptest.NewServer(websocket.Server{
		Handshake: func(*websocket.Config, *http.Request) error { return nil },
		Handler: func(client *websocket.Conn) {
			client.PayloadType = websocket.BinaryFrame
			p.serve(t, client)
		},
	})
	t.Cleanup(web.Close)
	p.WebSocketURL = "ws://" + web.Listener.Addr().String()
	return p
}

// Messages returns how many messages the proxy has read from the broker.
func (p *MQTTProxy) Messages() int { return int(p.messages.Load()) }

// Connections returns how many connections clients have made.
func (p *MQTTProxy) Connections() int { return int(p.accepted.Load()) }

// Pings returns how many pings clients have sent.
func (p *MQTTProxy) Pings() int { return int(p.pings.Load()) }

func (p *MQTTProxy) serve(t testing.TB, client net.Conn) {
	defer client.Close()
	fromClient := bufio.NewReader(client)
	connect, body, err := readMQTTPacket(fromClient)
	if p.accepted.Add(1) == 1 && p.faults.DropsFirst || err != nil {
		return
	}
	// The level follows the protocol's name.
	if level := body[2+binary.BigEndian.Uint16(body)]; p.faults.MaxLevel != 0 && level > p.faults.MaxLevel {
		if !p.faults.HangsUp {
			_, _ = client.Write([]byte{0x20, 2, 0, 1})
		}
		return
	}
	broker, err := new(net.Dialer).DialContext(t.Context(), "tcp", p.broker)
	if err != nil {
		return
	}
	defer broker.Close()
	go func() {
		defer broker.Close()
		_, _ = broker.Write(connect)
		p.relay(broker, fromClient)
	}()
	p.relay(client, bufio.NewReader(broker))
}

func (p *MQTTProxy) relay(to io.Writer, from *bufio.Reader) {
	const publish, ping = 3, 12
	for {
		packet, _, err := readMQTTPacket(from)
		if err != nil {
			return
		}
		switch packet[0] >> 4 {
		case ping:
			p.pings.Add(1)
		case publish:
			if number := int(p.messages.Add(1)) - 1; number >= p.faults.OmitFrom && number < p.faults.OmitUntil {
				continue
			}
		}
		if _, err := to.Write(packet); err != nil {
			return
		}
	}
}

// readMQTTPacket returns a whole packet, and the part of it that follows the fixed header.
func readMQTTPacket(r *bufio.Reader) (packet, body []byte, err error) {
	first, err := r.ReadByte()
	if err != nil {
		return nil, nil, err
	}
	length, err := binary.ReadUvarint(r)
	if err != nil {
		return nil, nil, err
	}
	header := binary.AppendUvarint([]byte{first}, length)
	packet = slices.Concat(header, make([]byte, length))
	body = packet[len(header):]
	_, err = io.ReadFull(r, body)
	return packet, body, err
}
