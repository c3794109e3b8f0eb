//! Getters and setters for a class that keeps its properties in one struct.

/// Declares a class's `#[godot_api]` block: a getter and a setter for each row of `properties`, then
/// the rest. Each row is `name: Type = its path in self.values;`. A setter passes the changed struct
/// to the class's own `set_values`, which checks it.
macro_rules! api_with_accessors {
    (impl $class:ident { properties { $($name:ident: $type:ty = $($path:ident).+;)* } $($rest:tt)* }) => {
        pastey::paste! {
            #[godot_api]
            impl $class {
                $(
                    #[func]
                    fn [<get_ $name>](&self) -> $type {
                        self.values.$($path).+
                    }

                    #[func]
                    fn [<set_ $name>](&mut self, value: $type) {
                        let mut values = Clone::clone(&self.values);
                        values.$($path).+ = value;
                        self.set_values(values);
                    }
                )*

                $($rest)*
            }
        }
    };
}

pub(crate) use api_with_accessors;
