package amqp

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	amqp "github.com/rabbitmq/amqp091-go"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// readableBytes leaves room for the digest in the 255 bytes of a queue's name.
const readableBytes = 240

// ownQueueName names the queue of a spec without queueDeclare. Later releases must give the same name.
// The digest keeps apart the EventSources of one name in two clusters, which would otherwise share the messages.
func ownQueueName(env source.Env) string {
	name := strings.Join([]string{"millrace", env.Namespace, env.Source, env.Name}, ".")
	sum := sha256.Sum256([]byte(env.UID + "/" + name))
	return fmt.Sprintf("%s.%x", strings.ToValidUTF8(name[:min(len(name), readableBytes)], ""), sum[:4])
}

func (l *listener) Scope() []string {
	if !l.ownsQueue {
		return nil
	}
	return []string{l.spec.QueueDeclare.Name}
}

// Restore loads the queue's bindings, which are stored because AMQP cannot list them.
func (l *listener) Restore(entries map[string][]byte) { l.bindings = sets.KeySet(entries) }

func (l *listener) binding() string { return l.spec.ExchangeName + "\x00" + l.spec.RoutingKey }

// saveBinding stores the binding before it is made, so that no crash leaves one that the next pod does not know.
func (l *listener) saveBinding(ctx context.Context, sink source.Sink) {
	if l.ownsQueue && !l.bindings.Has(l.binding()) {
		l.bindings.Insert(l.binding())
		sink.Keep(l.binding(), []byte{})
		sink.Save(ctx)
	}
}

// unbindOthers removes the bindings of earlier specs.
func (l *listener) unbindOthers(channel *amqp.Channel, sink source.Sink) error {
	for binding := range l.bindings {
		if binding == l.binding() {
			continue
		}
		exchange, key, _ := strings.Cut(binding, "\x00")
		err := channel.QueueUnbind(l.spec.QueueDeclare.Name, key, exchange, nil)
		// A refusal closes the channel, and is reported once. It must not keep the queue from being read.
		if err == nil || hasCode(err, amqp.NotFound) || hasCode(err, amqp.AccessRefused) {
			delete(l.bindings, binding)
			sink.Keep(binding, nil)
		}
		if err != nil {
			return fmt.Errorf("remove the earlier binding to exchange %s: %w", exchange, err)
		}
	}
	return nil
}

// Remove deletes the queue, unless the spec describes it or somebody reads it.
func (l *listener) Remove(ctx context.Context) error {
	if !l.ownsQueue {
		return nil
	}
	session, err := l.broker.open(ctx)
	if err != nil {
		return fmt.Errorf("connect: %w", err)
	}
	defer session.close()
	name := l.spec.QueueDeclare.Name
	session.withTimeout(setUpTimeout, func() {
		// A quorum queue, which a virtual host may make by default, does not take the flag if-unused.
		var queue amqp.Queue
		queue, err = session.channel.QueueDeclarePassive(name, true, false, false, false, nil)
		if queue.Consumers > 0 {
			err = errors.New("it still has a consumer")
		} else if err == nil {
			_, err = session.channel.QueueDelete(name, false, false, false)
		}
	})
	if err != nil && !hasCode(err, amqp.NotFound) {
		return fmt.Errorf("delete the queue %s: %w", name, err)
	}
	return nil
}

func hasCode(err error, code int) bool {
	refusal, ok := errors.AsType[*amqp.Error](err)
	return ok && refusal.Code == code
}
