use godot::classes::{
    Control, EditorInspectorPlugin, EditorInterface, EditorPlugin, IEditorInspectorPlugin,
    IEditorPlugin, InputEvent, InputEventMouse, InputEventMouseButton,
};
use godot::global::MouseButton;
use godot::prelude::*;

use super::campaign_panel::CourtCampaignPanel;
use super::handles::Handle;
use super::preview;
use super::report_panel::CourtReportPanel;
use crate::nodes::court::Court;
use crate::nodes::court_shop::CourtShop;
use crate::nodes::court_target::CourtTarget;
use crate::support::engine::find;

struct Drag {
    handle: Handle,
    subject: Gd<Object>,
    property: &'static str,
    value_before: Variant,
}

/// Godot starts it with the library, so there is nothing to enable.
#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct CourtEditorPlugin {
    inspector: Option<Gd<CourtInspectorPlugin>>,
    edited: Option<InstanceId>,
    drag: Option<Drag>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for CourtEditorPlugin {
    fn enter_tree(&mut self) {
        let inspector = self.inspector.insert(CourtInspectorPlugin::new_gd()).clone();
        self.base_mut().add_inspector_plugin(&inspector);
        self.base().get_tree().connect("node_added", &self.base().callable("add_preview"));
        // After a reload, the open scene's nodes are already there.
        if let Some(root) = EditorInterface::singleton().get_edited_scene_root() {
            let courts = root.find_children_ex("*").type_("Court").owned(false).done();
            courts.iter_shared().chain([root]).for_each(|node| self.add_preview(node));
        }
        // After a reload, a Court that is already being inspected needs its panel back.
        let shown = EditorInterface::singleton().get_inspector();
        if let Some(mut edited) = shown.and_then(|shown| shown.get_edited_object()) {
            edited.call_deferred("notify_property_list_changed", &[]);
        }
    }

    fn exit_tree(&mut self) {
        self.edit(None);
        self.base().get_tree().disconnect("node_added", &self.base().callable("add_preview"));
        if let Some(inspector) = self.inspector.take() {
            self.base_mut().remove_inspector_plugin(&inspector);
        }
    }

    fn handles(&self, object: Gd<Object>) -> bool {
        court_of(object).is_some()
    }

    fn edit(&mut self, object: Option<Gd<Object>>) {
        self.cancel_drag();
        // A court redraws whenever its shape changes, from the inspector or an undo too.
        let follow = self.base().callable("update_overlays");
        if let Some(mut old) = find::<Court>(self.edited) {
            old.disconnect("draw", &follow);
            old.queue_redraw();
        }
        self.edited = object.and_then(court_of).map(|mut court| {
            court.connect("draw", &follow);
            court.queue_redraw();
            court.instance_id()
        });
    }

    fn forward_canvas_draw_over_viewport(&mut self, overlay: Option<Gd<Control>>) {
        let (Some(mut overlay), Some(court)) = (overlay, self.draggable_court()) else { return };
        Handle::all(&court).iter().for_each(|handle| handle.draw(&mut overlay, &court));
    }

    fn forward_canvas_gui_input(&mut self, event: Option<Gd<InputEvent>>) -> bool {
        let (Some(event), Some(court)) = (event, self.draggable_court()) else { return false };
        let button = event
            .clone()
            .try_cast::<InputEventMouseButton>()
            .ok()
            .map(|button| button.get_button_index());
        if button == Some(MouseButton::RIGHT) || event.is_action_pressed("ui_cancel") {
            return self.cancel_drag();
        }
        let Ok(mouse) = event.try_cast::<InputEventMouse>() else { return false };
        match (button, &self.drag) {
            (Some(MouseButton::LEFT), None) if mouse.is_pressed() => {
                self.begin_drag(&court, mouse.get_position())
            }
            (Some(MouseButton::LEFT), Some(_)) if !mouse.is_pressed() => self.commit_drag(&court),
            (None, Some(drag)) => {
                let value = drag.handle.value_at(mouse.get_position(), &court);
                drag.subject.clone().set(drag.property, &value);
                self.base().update_overlays();
                true
            }
            _ => false,
        }
    }
}

#[godot_api]
impl CourtEditorPlugin {
    #[func]
    fn add_preview(&self, node: Gd<Node>) {
        let Ok(mut court) = node.try_cast::<Court>() else { return };
        let draw = self.base().callable("draw_preview").bind(vslice![court]);
        if !court.is_connected("draw", &draw) {
            court.connect("draw", &draw);
            court.queue_redraw();
        }
    }

    /// The lines would hide a court's own art, so such a court has them only while it is selected.
    #[func]
    fn draw_preview(&self, court: Gd<Court>) {
        if court.bind().plain_look || self.edited == Some(court.instance_id()) {
            preview::draw(&court);
        }
    }
}

impl CourtEditorPlugin {
    fn draggable_court(&self) -> Option<Gd<Court>> {
        find::<Court>(self.edited)
            .filter(|court| court.is_visible_in_tree() && court.bind().get_base_config().is_some())
    }

    fn begin_drag(&mut self, court: &Gd<Court>, pointer: Vector2) -> bool {
        let grabbed =
            Handle::all(court).into_iter().rfind(|handle| handle.is_under(pointer, court));
        self.drag = grabbed.and_then(|handle| {
            let (subject, property) = handle.subject(court)?;
            Some(Drag { handle, value_before: subject.get(property), subject, property })
        });
        self.drag.is_some()
    }

    fn cancel_drag(&mut self) -> bool {
        let Some(mut drag) = self.drag.take() else { return false };
        drag.subject.set(drag.property, &drag.value_before);
        true
    }

    fn commit_drag(&mut self, court: &Gd<Court>) -> bool {
        let (Some(drag), Some(mut history)) = (self.drag.take(), self.base_mut().get_undo_redo())
        else {
            return false;
        };
        let property = drag.property;
        let value = drag.subject.get(property);
        if value != drag.value_before {
            let _released = self.base_mut();
            history.create_action_ex(&format!("Set {property}")).custom_context(court).done();
            history.force_fixed_history();
            history.add_do_property(&drag.subject, property, &value);
            history.add_undo_property(&drag.subject, property, &drag.value_before);
            history.commit_action();
        }
        true
    }
}

/// Selecting a shop or a target shows its Court's handles too.
fn court_of(object: Gd<Object>) -> Option<Gd<Court>> {
    match_class! { object,
        shop @ CourtShop => shop.bind().get_save_manager()?.bind().get_court(),
        target @ CourtTarget => target.get_parent()?.try_cast().ok(),
        other => other.try_cast().ok(),
    }
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorInspectorPlugin)]
struct CourtInspectorPlugin {
    base: Base<EditorInspectorPlugin>,
}

#[godot_api]
impl IEditorInspectorPlugin for CourtInspectorPlugin {
    fn can_handle(&self, object: Option<Gd<Object>>) -> bool {
        object.is_some_and(|object| object.is_class("Court") || object.is_class("CourtShop"))
    }

    fn parse_begin(&mut self, object: Option<Gd<Object>>) {
        if object.is_some_and(|object| object.is_class("Court")) {
            self.base_mut().add_custom_control(&CourtReportPanel::build());
        } else {
            self.base_mut().add_custom_control(&CourtCampaignPanel::build());
        }
    }
}
