package process

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/local/plan"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// startTimeout allows for a machine that is short of CPU.
const startTimeout = time.Minute

var errStarting = errors.New("it is still starting")

// probe reads a part's status as the operator does.
type probe struct {
	label string
	admin net.Addr
	// readiness returns nil for the report of a part that is ready.
	readiness func(podstatus.Report) error
}

func awaitAll(ctx context.Context, probes []probe) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	// A transport of its own uses no proxy.
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for _, p := range probes {
		var report podstatus.Report
		for notReady := errStarting; notReady != nil; notReady = p.readiness(report) {
			var err error
			if report, err = p.next(ctx, client, report); err != nil {
				return fmt.Errorf("%s is not ready after %s: %w", p.label, startTimeout, notReady)
			}
		}
	}
	return nil
}

// next waits for the report after last. To a partial one it adds the channels of last.
func (p probe) next(ctx context.Context, client *http.Client, last podstatus.Report) (report podstatus.Report, err error) {
	address := url.URL{Scheme: "http", Host: p.admin.String(), Path: podstatus.Path, RawQuery: url.Values{podstatus.CursorParam: {last.Cursor}}.Encode()}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return report, err
	}
	response, err := client.Do(request)
	if err != nil {
		return report, err
	}
	defer response.Body.Close()
	err = json.NewDecoder(response.Body).Decode(&report)
	if !report.Complete {
		report.Channels = append(report.Channels, last.Channels...)
	}
	return report, err
}

// sourceReadiness waits for the bus and the election, but not for a broker, which the user may start later.
func sourceReadiness(report podstatus.Report) error {
	switch health := report.Health; {
	case health.BusFault != "":
		return errors.New(health.BusFault)
	case !health.Active:
		return errStarting
	}
	return nil
}

func sensorReadiness(report podstatus.Report) error {
	for name, trigger := range report.Health.Readers {
		if !trigger.Partitions.IsWhole() && report.Health.Faults["trigger/"+name] == "" {
			return cmp.Or(sourceReadiness(report), errStarting)
		}
	}
	return sourceReadiness(report)
}

func dispatcherReadiness(report podstatus.Report, d *plan.Dispatcher, document routes.Document) error {
	if report.Routes == nil || report.Routes.Loaded == "" || len(report.Channels) < len(d.Channels)+len(d.Brokers) {
		return errStarting
	}
	for _, bus := range document.Buses {
		reported := report.Routes.Buses[bus.Name]
		if reported.Fault != "" || !reported.Active {
			return fmt.Errorf("eventbus/%s: %s", bus.Name, cmp.Or(reported.Fault, errStarting.Error()))
		}
		var subscriptions []routes.Subscription
		for name, channel := range bus.Stores() {
			if store := reported.Stores[name]; !store.Open {
				return fmt.Errorf("the store of %s: %s", name, cmp.Or(store.Fault, errStarting.Error()))
			}
			subscriptions = append(subscriptions, channel.Subscriptions...)
		}
		for _, source := range bus.Sources {
			subscriptions = append(subscriptions, source.Subscriptions...)
		}
		for _, s := range subscriptions {
			if state := reported.Subscriptions[s.ID]; s.Entry != nil && (state.Loaded == "" || !state.Partitions.IsWhole()) {
				return fmt.Errorf("the position of %s: %s", s.Name, cmp.Or(state.Fault, errStarting.Error()))
			}
		}
	}
	return nil
}
