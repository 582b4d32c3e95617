// Command replicas measures stored delivery with one replica and with three: its rate, and its pause after a kill.
// It runs on the local cluster's node, where it sends the events, receives them, and sees the pods' processes.
package main

import (
	"flag"
	"log"
	"time"

	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/brokers"
)

// nodeAddress is where pods reach this program.
const nodeAddress = "10.244.0.1"

var (
	settings   report.Settings
	milliCores = flag.Int("cpu", 100, "each pod's CPU limit while rates are measured, in thousandths of a core")
	// owner removes the site that is deployed.
	owner brokers.Program
)

func main() {
	log.SetFlags(0)
	settings.AddFlags(3 * time.Second)
	flag.Parse()
	if *milliCores < 10 {
		log.Fatal("error: -cpu must be at least 10")
	}

	var rows []report.Row
	byName := map[string]*scenario{}
	for _, s := range scenarios() {
		rows, byName[s.name] = append(rows, report.Row{Name: s.name, Measure: s.run}), s
	}
	rows, err := settings.Pick(rows)
	if err != nil {
		log.Fatal("error: ", err)
	}
	for _, row := range rows {
		s := byName[row.Name]
		s.site.scenarios[s.name] = s
	}
	owner.CleanUpOnSignal()
	err = report.Measure(rows)
	owner.CleanUp()
	if err != nil {
		log.Fatal("error: ", err)
	}
}
