// Command lattice serves the stand-in for VPC Lattice on the real clock, for demos. It prints each call.
package main

import (
	"flag"
	"log"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/test/standin/lattice"
)

type logger struct{}

func (logger) Errorf(format string, args ...any) { log.Printf(format, args...) }

func main() {
	var options lattice.Options
	listen := flag.String("listen", "127.0.0.1:8480", "address to listen on")
	flag.StringVar(&options.Region, "region", lattice.Region, "region that requests must be signed for")
	flag.StringVar(&options.Account, "account", lattice.Account, "account in the ARNs")
	flag.StringVar(&options.VPC, "vpc", lattice.VPC, "the one VPC")
	flag.Func("cidrs", "the VPC's subnets, with commas between (default 10.0.0.0/8,fd00::/8)", func(list string) error {
		for cidr := range strings.SplitSeq(list, ",") {
			subnet, err := netip.ParsePrefix(strings.TrimSpace(cidr))
			if err != nil {
				return err
			}
			options.Subnets = append(options.Subnets, subnet)
		}
		return nil
	})
	flag.DurationVar(&options.CreateTime, "create-time", time.Second, "how long a group takes to become active")
	flag.DurationVar(&options.DrainTime, "drain-time", 5*time.Second, "how long a target in use drains")
	flag.Parse()

	cloud := lattice.New(logger{}, options)
	cloud.SetHooks(lattice.Hooks{After: func(call lattice.Call) bool {
		log.Println(call.Status, call.Operation, call.Name, strings.Join(call.Targets, " "))
		cloud.ResetCalls() // Nobody reads the log, which would grow without end.
		return false
	}})
	log.Printf("standing in for VPC Lattice on http://%s", *listen)
	server := &http.Server{Addr: *listen, Handler: cloud, ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.ListenAndServe())
}
