//! XML as a stream of elements and text. No DTD is read, so no external entity is ever loaded.

use std::borrow::Cow;

use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_predefined_entity,
    events::{BytesStart, Event},
};

use super::Lines;
use crate::error::{Error, Result, quoted};

/// What a document holds next.
pub(crate) enum Node<'a> {
    Start(Element<'a>),
    Text(&'a str),
    End,
}

pub(crate) struct Element<'a>(&'a BytesStart<'a>);

impl Element<'_> {
    pub(crate) fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    pub(crate) fn attribute(&self, name: &str) -> Result<Option<Cow<'_, str>>, String> {
        let attribute = self.0.try_get_attribute(name).map_err(|error| error.to_string())?;
        let value = attribute.map(|attribute| attribute.normalized_value(XmlVersion::Implicit1_0));
        value.transpose().map_err(|error| error.to_string())
    }

    pub(crate) fn required(&self, name: &str) -> Result<Cow<'_, str>, String> {
        self.attribute(name)?.ok_or_else(|| format!("the element has no {name} attribute"))
    }
}

/// Calls `visit` on each node with its line, and puts the place before any complaint.
pub(crate) fn for_each_node(
    lines: Lines,
    mut visit: impl FnMut(Node, usize) -> Result<(), String>,
) -> Result<()> {
    let name = lines.name().to_owned();
    let text = lines.read_whole()?;
    let mut reader = Reader::from_str(&text);
    reader.config_mut().expand_empty_elements = true;
    let (mut line, mut counted, mut depth) = (1, 0, 0_usize);
    loop {
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..position]).count();
        counted = position;
        let visited = match reader.read_event() {
            Ok(Event::Start(start)) => {
                depth += 1;
                visit(Node::Start(Element(&start)), line)
            }
            Ok(Event::End(_)) => {
                depth = depth.saturating_sub(1);
                visit(Node::End, line)
            }
            Ok(Event::Text(text)) => visit(Node::Text(&text), line),
            Ok(Event::CData(text)) => visit(Node::Text(&text), line),
            Ok(Event::GeneralRef(entity)) => {
                match (entity.resolve_char_ref(), resolve_predefined_entity(&entity)) {
                    (Ok(Some(letter)), _) => {
                        visit(Node::Text(letter.encode_utf8(&mut [0; 4])), line)
                    }
                    (_, Some(text)) => visit(Node::Text(text), line),
                    _ => Err(format!("the entity {} is not one of XML's own", quoted(&entity))),
                }
            }
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => Err("the XML ends inside an element; it is truncated".into()),
            Ok(_) => Ok(()),
            Err(error) => Err(format!("not valid XML: {error}")),
        };
        visited.map_err(|cause| Error::at_line(&name, line, cause))?;
    }
}
