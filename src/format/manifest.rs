//! The file that gives a folder of boards its title, order, names and art.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::subject::Subject;
use super::{ReadError, board_file, encoding};
use crate::puzzle::words::Names;

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Manifest {
    pub(crate) title: String,
    /// Names of files.
    pub(crate) order: Vec<String>,
    pub(crate) names: Names,
    /// Paths from the pack's folder.
    pub(crate) art: BTreeMap<Subject, String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Pack", default, deny_unknown_fields)]
struct File {
    version: u32,
    title: String,
    order: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    names: BTreeMap<u16, String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    art: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(rename = "Pack")]
struct Header {
    version: u32,
}

impl Manifest {
    pub(crate) const FILE_NAME: &str = "sugarfall.pack";

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = encoding::decode(bytes)?.0.into_owned() + "\n";
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let text = with_paths_as_typed(&text);
        let options = ron::Options::default().with_recursion_limit(16);
        if let Ok(Header { version }) = options.from_str(&text)
            && version > VERSION
        {
            return Err(ReadError::newer("this pack", format!("format {version}")));
        }
        let file: File = options.from_str(&text).map_err(|error| {
            let cause = match error.code {
                ron::Error::InvalidEscape(_) => "write / or \\\\ for a backslash".to_owned(),
                other => board_file::explain(&other),
            };
            ReadError::on_line(error.span.end.line.min(text.lines().count()), cause)
        })?;
        // People on Windows type backslashes.
        let art: Result<_, String> =
            file.art.into_iter().map(|(key, path)| Ok((key.parse()?, path.replace('\\', "/")))).collect();
        Ok(Self {
            title: file.title,
            order: file.order,
            names: Names::of(file.names).map_err(ReadError::new)?,
            art: art.map_err(ReadError::new)?,
        })
    }

    pub(crate) fn to_ron(&self) -> Result<String, ron::Error> {
        let file = File {
            version: VERSION,
            title: self.title.clone(),
            order: self.order.clone(),
            names: self.names.iter().map(|(kind, name)| (kind, name.to_owned())).collect(),
            art: self.art.iter().map(|(subject, path)| (subject.to_string(), path.clone())).collect(),
        };
        Ok(ron::ser::to_string_pretty(
            &file,
            ron::ser::PrettyConfig::new().struct_names(true).new_line("\n"),
        )? + "\n")
    }
}

/// A path of a picture as it is typed on Windows, such as `"art\red.png"`, would be read as holding an escape.
fn with_paths_as_typed(text: &str) -> String {
    let is_picture = |part: &str| {
        let (_, extension) = part.rsplit_once('.').unwrap_or_default();
        ["png", "svg"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    let Some(start) = text.rfind("art:") else { return text.to_owned() };
    let mended = text[start..].split('"').map(|part| {
        if is_picture(part) && !part.contains("\\u{") {
            part.replace("\\\\", "/").replace("\\'", "'").replace('\\', "/")
        } else {
            part.to_owned()
        }
    });
    text[..start].to_owned() + &mended.collect::<Vec<_>>().join("\"")
}
