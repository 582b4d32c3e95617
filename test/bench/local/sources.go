package main

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"
	"github.com/redis/go-redis/v9"

	"github.com/millrace-dev/millrace/test/bench/internal/objects"
	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
	"github.com/millrace-dev/millrace/test/brokers"
)

const (
	// queueName is that of the queue, or of the stream and its group.
	queueName = "orders"
	// eventsPerSecond turns -duration into the size of a run, which is the same for a queue and for the webhook.
	eventsPerSecond = 15_000
)

// queue is what a source drains.
type queue struct {
	objects []objects.Map
	// fill returns once the broker has count messages, each from next.
	fill func(count int, next func() []byte) error
	// waiting counts the messages that the source has not taken.
	waiting func() (int, error)
}

func amqpSource() ([]report.Target, error) {
	server := brokers.RabbitMQ(&owner, loopback)
	conn, err := amqp.Dial(server.URL())
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	channel, err := conn.Channel()
	if err != nil {
		return nil, err
	}
	if err := channel.Confirm(false); err != nil {
		return nil, err
	}
	waiting := func() (int, error) {
		q, err := channel.QueueDeclare(queueName, true, false, false, false, nil)
		return q.Messages, err
	}
	if _, err := waiting(); err != nil {
		return nil, err
	}
	fill := func(count int, next func() []byte) (err error) {
		confirmations := make([]*amqp.DeferredConfirmation, count)
		for i := range confirmations {
			message := amqp.Publishing{ContentType: "application/json", DeliveryMode: amqp.Persistent, Body: next()}
			if confirmations[i], err = channel.PublishWithDeferredConfirm("", queueName, false, false, message); err != nil {
				return err
			}
		}
		for _, confirmation := range confirmations {
			if !confirmation.Wait() {
				return errors.New("RabbitMQ has refused a message")
			}
		}
		return nil
	}
	source := objects.Source(entry, "amqp", objects.Map{"url": server.URL(), "jsonBody": true, "queueDeclare": objects.Map{"name": queueName, "durable": true}})
	return compareWithWebhook("AMQP", queue{[]objects.Map{source}, fill, waiting})
}

func redisSource() ([]report.Target, error) {
	ctx, server := owner.Context(), brokers.Redis(&owner, loopback)
	client := redis.NewClient(&redis.Options{Addr: server.Address, Password: brokers.Password, ReadTimeout: traffic.Patience})
	defer client.Close()
	fill := func(count int, next func() []byte) error {
		_, err := client.Pipelined(ctx, func(pipe redis.Pipeliner) error {
			pipe.Del(ctx, queueName)
			pipe.XGroupCreateMkStream(ctx, queueName, queueName, "0")
			for range count {
				pipe.XAdd(ctx, &redis.XAddArgs{Stream: queueName, Values: []string{"order", string(next())}})
			}
			return nil
		})
		return err
	}
	waiting := func() (int, error) {
		groups, err := client.XInfoGroups(ctx, queueName).Result()
		if err != nil {
			return 0, err
		}
		return int(groups[0].Lag + groups[0].Pending), nil
	}
	secret := objects.Map{"apiVersion": "v1", "kind": "Secret", "metadata": objects.Map{"name": "redis"}, "stringData": objects.Map{"password": brokers.Password}}
	source := objects.Source(entry, "redisStream", objects.Map{
		"hostAddress": server.Address, "password": objects.Map{"name": "redis", "key": "password"}, "streams": []string{queueName}, "consumerGroup": queueName,
	})
	return compareWithWebhook("Redis stream", queue{[]objects.Map{secret, source}, fill, waiting})
}

// compareWithWebhook gives each run a new process and an empty bus, since a queue must be full before its source starts.
func compareWithWebhook(name string, q queue) ([]report.Target, error) {
	count := max(100, int(eventsPerSecond*settings.Length.Seconds()))
	names, ways := []string{name, "Webhook"}, []func(int, *traffic.Tally) (*process, error){q.drain, postToWebhook}
	var rates [2][]float64
	err := settings.Alternate(func(i int) error {
		tally := traffic.NewTally()
		p, err := ways[i](count, tally)
		if err != nil {
			return fmt.Errorf("%s: %w", names[i], err)
		}
		if err := p.stop(); err != nil {
			return p.explain(err)
		}
		span, err := readStore(p, tally)
		if err := cmp.Or(err, tally.Collect().Err()); err != nil {
			return p.explain(fmt.Errorf("%s: %w", names[i], err))
		}
		rates[i] = append(rates[i], float64(count)/span.Seconds())
		return nil
	})
	if err != nil {
		return nil, err
	}
	for i, name := range names {
		fmt.Printf("  %-34s %s events/s onto the bus, %d events a run\n", name, report.Describe(rates[i], 0), count)
	}
	return []report.Target{report.AtLeast("The "+name+" source's events per second over the webhook's", report.Median(rates[0])/report.Median(rates[1]), 1, "x")}, nil
}

func postToWebhook(count int, tally *traffic.Tally) (*process, error) {
	p, err := startProcess([]objects.Map{objects.Webhook(entry)})
	if err != nil {
		return nil, err
	}
	return p, p.explain(traffic.NewFlow(p.url, traffic.Load{}, tally).Send(count))
}

// drain fills the queue and has a source empty it. All events have one key, since the bus must keep the queue's order.
func (q queue) drain(count int, tally *traffic.Tally) (*process, error) {
	order := traffic.NewOrder("", 1024, "")
	err := q.fill(count, func() []byte {
		order.Set(tally.Expect(1, 0), 0, 0)
		return order.JSON
	})
	if err != nil {
		return nil, err
	}
	p, err := startProcess(q.objects)
	if err != nil {
		return nil, err
	}
	for left, progress := count, time.Now(); left > 0; time.Sleep(200 * time.Millisecond) {
		now, err := q.waiting()
		if err != nil {
			return nil, err
		}
		if now < left {
			left, progress = now, time.Now()
		} else if time.Since(progress) > traffic.Patience {
			return nil, p.explain(fmt.Errorf("the source leaves %d messages", left))
		}
	}
	_, err = p.usageAtRest()
	return p, err
}
