package main

import (
	"encoding/json"
	"flag"
	"fmt"

	"github.com/valyala/fasthttp"

	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

var (
	webhookURL = flag.String("webhook", "", "address of the EventSource; it chooses the suite for sources")
	monitorURL = flag.String("monitor", "", "address of the bus's monitoring port")
	sourceIDs  = flag.String("source-containers", "", containersUsage)
	sensorIDs  = flag.String("sensor-containers", "", containersUsage)
)

func measureSources(sinks *traffic.Tally, forwarder *side) error {
	source := &side{name: "source", urls: map[int]string{1: *webhookURL + "/stored"}, processes: mustFind(*sourceIDs), stored: lastSequence}
	sensor := &side{name: "sensor", urls: map[int]string{1: *webhookURL + "/fired"}, processes: mustFind(*sensorIDs), answersEarly: true}
	sides := []*side{source, sensor, forwarder}
	r, err := measure(sinks, sides, fullOne, paced)
	if err != nil {
		return err
	}
	r.print(sides, fullOne, paced)
	report.Print(
		report.AtMost("The source's CPU per event over the forwarder's", r.ratio(cpu, fullOne, source, forwarder), 1, "x"),
		report.AtMost("Its anonymous memory, highest of all runs", r.highest(anonymous, source), 25, " MiB"),
		report.AtMost("Its RSS, highest of all runs", r.highest(rss, source), 88, " MiB"),
		report.AtMost("The Sensor's CPU per event over the forwarder's", r.ratio(cpu, fullOne, sensor, forwarder), 1.2, "x"),
		report.AtLeast("Webhook to Sensor to sink, events per second over the forwarder's", r.ratio(rate, fullOne, sensor, forwarder), 0.6, "x"),
		report.AtMost("The Sensor's backlog when the load stops, over all events, highest of all runs", r.highest(backlog, sensor), 5, "%"),
	)
	return nil
}

// lastSequence counts all that the stream has ever stored.
func lastSequence() (int, error) {
	_, body, err := fasthttp.Get(nil, *monitorURL+"/jsz?streams=true")
	if err != nil {
		return 0, err
	}
	var info struct {
		Accounts []struct {
			Streams []struct {
				Name  string
				State struct {
					LastSequence int `json:"last_seq"`
				}
			} `json:"stream_detail"`
		} `json:"account_details"`
	}
	if err := json.Unmarshal(body, &info); err != nil {
		return 0, err
	}
	for _, account := range info.Accounts {
		for _, stream := range account.Streams {
			if stream.Name == "default" {
				return stream.State.LastSequence, nil
			}
		}
	}
	return 0, fmt.Errorf("%s shows no stream named default", *monitorURL)
}
