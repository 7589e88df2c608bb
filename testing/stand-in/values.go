package main

import (
	"crypto/rand"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

func decode(schema *tfprotov6.Schema, value *tfprotov6.DynamicValue) tftypes.Value {
	return must(value.Unmarshal(schema.ValueType()))
}

func encode(schema *tfprotov6.Schema, value tftypes.Value) *tfprotov6.DynamicValue {
	encoded := must(tfprotov6.NewDynamicValue(schema.ValueType(), value))
	return &encoded
}

// withComputedUnknown marks the top-level attributes that a provider would fill in.
func withComputedUnknown(schema *tfprotov6.Schema, value tftypes.Value) tftypes.Value {
	var attributes map[string]tftypes.Value
	must(0, value.As(&attributes))
	for _, attribute := range schema.Block.Attributes {
		if attribute.Computed && attributes[attribute.Name].IsNull() {
			attributes[attribute.Name] = tftypes.NewValue(attribute.ValueType(), tftypes.UnknownValue)
		}
	}
	return tftypes.NewValue(schema.ValueType(), attributes)
}

// withUnknownInvented fills in what withComputedUnknown marked.
func withUnknownInvented(schema *tfprotov6.Schema, value tftypes.Value, text func(name string) string) tftypes.Value {
	var attributes map[string]tftypes.Value
	must(0, value.As(&attributes))
	for name, attribute := range attributes {
		if !attribute.IsKnown() {
			attributes[name] = invent(attribute.Type(), text(name))
		}
	}
	return tftypes.NewValue(schema.ValueType(), attributes)
}

func invent(kind tftypes.Type, text string) tftypes.Value {
	switch shape := kind.(type) {
	case tftypes.Object:
		attributes := map[string]tftypes.Value{}
		for name, attribute := range shape.AttributeTypes {
			attributes[name] = invent(attribute, text)
		}
		return tftypes.NewValue(kind, attributes)
	case tftypes.List, tftypes.Set:
		return tftypes.NewValue(kind, []tftypes.Value{})
	}
	if kind.Equal(tftypes.String) {
		return tftypes.NewValue(kind, text)
	}
	return tftypes.NewValue(kind, nil)
}

// unique gives each new resource ids of its own, so that a replacement reaches whatever refers to it.
func unique(name string) string { return name + "-" + rand.Text() }

// stable gives a data source the same answer at every read.
func stable(name string) string { return "stand-in-" + name }
