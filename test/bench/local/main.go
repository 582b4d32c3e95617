// Command local measures the whole process of "millrace local", bus included, with a store that is synced. It needs no cluster.
package main

import (
	"flag"
	"log"
	"time"

	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/brokers"
)

const loopback = "127.0.0.1"

var (
	settings report.Settings
	program  = flag.String("millrace", "_output/bin/millrace", "the program to measure")
	// owner ends the processes that a row has started.
	owner brokers.Program
)

func main() {
	log.SetFlags(0)
	settings.AddFlags(2 * time.Second)
	flag.Parse()
	rows, err := settings.Pick([]report.Row{
		row("idle", idleSubscriptions),
		row("filters", filteredTriggers),
		row("transform", sharedTransform),
		row("templates", templates),
		row("structured", structuredEvents),
		row("keys", keyedTrigger),
		row("large-triggers", largeEventsToTriggers),
		row("large-senders", largeEventsFromSenders),
		row("amqp", amqpSource),
		row("redis", redisSource),
	})
	if err != nil {
		log.Fatal("error: ", err)
	}
	owner.CleanUpOnSignal()
	if err := report.Measure(rows); err != nil {
		log.Fatal("error: ", err)
	}
}

func row(name string, measure func() ([]report.Target, error)) report.Row {
	return report.Row{Name: name, Measure: func() ([]report.Target, error) {
		defer owner.CleanUp()
		return measure()
	}}
}
