package mqtt

import (
	"errors"
	"fmt"
	"io"

	"github.com/eclipse/paho.mqtt.golang/packets"
)

// version3 is MQTT 3.1.1 or 3.1, in which the broker alone decides how many messages it sends ahead.
type version3 struct {
	number, protocolName string
	level                byte
}

var (
	version311 = version3{"3.1.1", "MQTT", 4}
	version31  = version3{"3.1", "MQIsdp", 3}
)

func (v version3) name() string { return "MQTT " + v.number }

func (v version3) connect(w io.Writer, login login) error {
	p := packets.NewControlPacket(packets.Connect).(*packets.ConnectPacket)
	p.ProtocolName, p.ProtocolVersion = v.protocolName, v.level
	p.ClientIdentifier, p.CleanSession, p.Keepalive = login.clientID, login.clean, keepAliveSeconds
	p.Username, p.UsernameFlag = login.username, login.username != ""
	p.Password, p.PasswordFlag = []byte(login.password), login.username != "" && login.password != ""
	return p.Write(w)
}

func (version3) subscribe(w io.Writer, id uint16, filter string) error {
	p := packets.NewControlPacket(packets.Subscribe).(*packets.SubscribePacket)
	p.MessageID, p.Topics, p.Qoss = id, []string{filter}, []byte{atLeastOnce}
	return p.Write(w)
}

func (version3) unsubscribe(w io.Writer, id uint16, filter string) error {
	p := packets.NewControlPacket(packets.Unsubscribe).(*packets.UnsubscribePacket)
	p.MessageID, p.Topics = id, []string{filter}
	return p.Write(w)
}

func (version3) acknowledge(w io.Writer, id uint16) error {
	p := packets.NewControlPacket(packets.Puback).(*packets.PubackPacket)
	p.MessageID = id
	return p.Write(w)
}

func (version3) read(r io.Reader) (any, error) {
	packet, err := packets.ReadPacket(r)
	if err != nil {
		return nil, err
	}
	switch p := packet.(type) {
	case *packets.PublishPacket:
		return &publication{topic: p.TopicName, payload: p.Payload, id: p.MessageID, qos: p.Qos, retained: p.Retain, duplicate: p.Dup}, nil
	case *packets.ConnackPacket:
		return connectAnswer3(p), nil
	case *packets.SubackPacket:
		if len(p.ReturnCodes) > 0 && p.ReturnCodes[0] >= firstFailureCode {
			return answer{id: p.MessageID, refusal: errors.New("the broker refuses; check the user's rights")}, nil
		}
		return answer{id: p.MessageID}, nil
	case *packets.UnsubackPacket:
		return answer{id: p.MessageID}, nil
	}
	return ignored{}, nil
}

func connectAnswer3(p *packets.ConnackPacket) answer {
	switch p.ReturnCode {
	case packets.Accepted:
		return answer{sessionPresent: p.SessionPresent}
	case packets.ErrRefusedBadUsernameOrPassword, packets.ErrRefusedNotAuthorised:
		return answer{refusal: errLogin}
	}
	return answer{refusal: fmt.Errorf("refused with code %#x: %s", p.ReturnCode, packets.ConnackReturnCodes[p.ReturnCode])}
}
