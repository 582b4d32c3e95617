package components

import (
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// The components. Package resources says which kinds each serves.
var (
	Channels  = define("channels", func(s settings) setting { return s.Channels })
	Sources   = define("sources", func(s settings) setting { return s.Sources })
	Streams   = define("streams", func(s settings) setting { return s.Streams })
	Consumers = define("consumers", func(s settings) setting { return s.Consumers })
	Exports   = define("exports", func(s settings) setting { return s.Exports }, kinds.TargetGroupPolicy.CRD())
)

type (
	settings = operatorv1alpha1.Components
	setting  = operatorv1alpha1.ComponentState
)

func define(name string, settingIn func(settings) setting, optional ...string) *Component {
	c := &Component{Name: name, Setting: settingIn, Optional: optional}
	for _, kind := range kinds.Served {
		if kind.Component == name {
			c.CRDs = append(c.CRDs, kind.CRD())
		}
	}
	return c
}
