package mqtt

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/eclipse/paho.golang/packets"
)

const (
	// receiveMaximum is how many messages the broker may send ahead of their acknowledgements. Brokers drop what
	// exceeds this and their queue. Mosquitto can send that queue of 1,000 on top, and there are 65,535 packet ids.
	receiveMaximum uint16 = 64_000
	neverExpires   uint32 = math.MaxUint32
)

// version5 is MQTT 5.
type version5 struct{}

func (version5) name() string { return "MQTT 5" }

func (version5) connect(w io.Writer, login login) error {
	properties := &packets.Properties{ReceiveMaximum: new(receiveMaximum)}
	if !login.clean {
		properties.SessionExpiryInterval = new(neverExpires)
	}
	return write5(w, &packets.Connect{
		ProtocolName: "MQTT", ProtocolVersion: 5, Properties: properties,
		ClientID: login.clientID, CleanStart: login.clean, KeepAlive: keepAliveSeconds,
		Username: login.username, UsernameFlag: login.username != "",
		Password: []byte(login.password), PasswordFlag: login.username != "" && login.password != "",
	})
}

func (version5) subscribe(w io.Writer, id uint16, filter string) error {
	return write5(w, &packets.Subscribe{PacketID: id, Subscriptions: []packets.SubOptions{{Topic: filter, QoS: atLeastOnce}}})
}

func (version5) unsubscribe(w io.Writer, id uint16, filter string) error {
	return write5(w, &packets.Unsubscribe{PacketID: id, Topics: []string{filter}})
}

func (version5) acknowledge(w io.Writer, id uint16) error {
	return write5(w, &packets.Puback{PacketID: id})
}

func write5(w io.Writer, packet io.WriterTo) error {
	_, err := packet.WriteTo(w)
	return err
}

func (version5) read(r io.Reader) (any, error) {
	packet, err := packets.ReadPacket(r)
	if err != nil {
		return nil, err
	}
	switch p := packet.Content.(type) {
	case *packets.Publish:
		// The decoder gives even the smallest payload 512 bytes.
		if cap(p.Payload) > 2*len(p.Payload) {
			p.Payload = bytes.Clone(p.Payload)
		}
		return &publication{topic: p.Topic, payload: p.Payload, id: p.PacketID, qos: p.QoS, retained: p.Retain, duplicate: p.Duplicate}, nil
	case *packets.Connack:
		return connectAnswer5(p), nil
	case *packets.Suback:
		if len(p.Reasons) > 0 && p.Reasons[0] >= firstFailureCode {
			return answer{id: p.PacketID, refusal: fmt.Errorf("the broker refuses: %s", p.Reason(0))}, nil
		}
		return answer{id: p.PacketID}, nil
	case *packets.Unsuback:
		// As in the earlier versions, which cannot refuse this, a refusal must not keep the topic from being read.
		return answer{id: p.PacketID}, nil
	case *packets.Disconnect:
		return nil, errors.New(p.Reason())
	}
	return ignored{}, nil
}

func connectAnswer5(p *packets.Connack) answer {
	reply := answer{sessionPresent: p.SessionPresent}
	if seconds := p.Properties.ServerKeepAlive; seconds != nil {
		reply.keepAliveSeconds = *seconds
	}
	switch p.ReasonCode {
	case packets.ConnackSuccess:
	case packets.ConnackBadUsernameOrPassword, packets.ConnackNotAuthorized:
		reply.refusal = errLogin
	default:
		reply.refusal = fmt.Errorf("refused with code %#x: %s", p.ReasonCode, p.Reason())
	}
	return reply
}
